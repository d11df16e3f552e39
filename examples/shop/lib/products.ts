import { notFound } from 'next/navigation';

export const products = [
  { slug: 'teapot', name: 'Teapot', price: 32, about: 'Stoneware, for four cups.' },
  { slug: 'kettle', name: 'Kettle', price: 48, about: 'Steel, with a narrow spout.' },
  { slug: 'cups', name: 'Two cups', price: 18, about: 'Glazed inside, bare outside.' },
];

export function productOf(slug: string): (typeof products)[number] {
  return products.find((product) => product.slug === slug) ?? notFound();
}
