// wasm-bindgen writes ironwake.js, from src/browser.

export default function start(options: { module_or_path: Response }): Promise<unknown>;
export function exportEverything(): void;
export function simulate(scenario: string, runs: number, seed: bigint, level: string): string;
export function describeScreen(): string;
export function keepUp(): void;
