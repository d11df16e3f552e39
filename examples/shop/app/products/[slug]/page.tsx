import { productOf } from '../../../lib/products';
import { buy } from './buy';
import { BuyButton } from './buy-button';

export default async function Product({ params }: { params: Promise<{ slug: string }> }) {
  const { slug, name, about, price } = productOf((await params).slug);
  return (
    <form action={buy.bind(null, slug)}>
      <h1>{name}</h1>
      <p>{about}</p>
      <p>€{price}</p>
      <BuyButton />
    </form>
  );
}
