// Written by `liftgate types`.
export {};

declare global {
  // prettier-ignore
  interface LiftgateDecisions {
    "buy-button": { value: "Buy" | "Buy now" | (string & {}); public: true };
    "free-shipping": { value: boolean; public: true };
  }
}
