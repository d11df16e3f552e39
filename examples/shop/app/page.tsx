import Link from 'next/link';
import { products } from '../lib/products';

export default function Catalogue() {
  return (
    <>
      <h1>Everything for tea</h1>
      <ul>
        {products.map(({ slug, name, price }) => (
          <li key={slug}>
            <Link href={`/products/${slug}`} prefetch>
              {name}
            </Link>
            <span>€{price}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
