import * as lucide from "lucide-preact";
import type { Square } from "../api/types";

export const NAMED: Record<NonNullable<Square["icon"]>, lucide.LucideIcon> = {
  anchor: lucide.Anchor,
  bed: lucide.BedDouble,
  bike: lucide.Bike,
  book: lucide.BookOpen,
  bread: lucide.Croissant,
  bridge: lucide.Bridge,
  "cable-car": lucide.CableCar,
  car: lucide.CarFront,
  coffee: lucide.Coffee,
  compass: lucide.Compass,
  container: lucide.Container,
  droplet: lucide.Droplet,
  factory: lucide.Factory,
  fish: lucide.Fish,
  flower: lucide.Flower2,
  gem: lucide.Gem,
  hammer: lucide.Hammer,
  heart: lucide.Heart,
  mountain: lucide.MountainSnow,
  music: lucide.Music,
  pickaxe: lucide.Pickaxe,
  pizza: lucide.Pizza,
  rails: lucide.TrainTrack,
  sailboat: lucide.Sailboat,
  scissors: lucide.Scissors,
  ship: lucide.Ship,
  shirt: lucide.Shirt,
  shop: lucide.Store,
  signal: lucide.RadioTower,
  snowflake: lucide.Snowflake,
  soup: lucide.Soup,
  sparkles: lucide.Sparkles,
  tent: lucide.Tent,
  train: lucide.TrainFront,
  tree: lucide.TreePine,
  truck: lucide.Truck,
  waves: lucide.Waves,
  wind: lucide.Wind,
  wrench: lucide.Wrench,
  zap: lucide.Zap,
};

export const ICON_NAMES = Object.keys(NAMED) as (keyof typeof NAMED)[];

/** Each kind's icon, and the colour that its squares and cards are tinted with. */
export const KINDS: Record<Square["kind"], [lucide.LucideIcon | null, string | null]> = {
  start: [lucide.Flag, "#c9502f"],
  street: [null, null],
  station: [lucide.TrainFront, null],
  utility: [lucide.Plug, null],
  chance: [lucide.CircleQuestionMark, "#d98a14"],
  chest: [lucide.Clover, "#3a9160"],
  tax: [lucide.HandCoins, "#8a68b0"],
  jail: [lucide.LockKeyhole, "#6c7f92"],
  parking: [lucide.SquareParking, "#3f86b8"],
  go_to_jail: [lucide.Siren, "#6c7f92"],
  company: [null, null],
  restaurant: [lucide.Utensils, null],
  exchange: [lucide.TrendingUp, "#3f86b8"],
  broker: [lucide.Handshake, "#3a9160"],
  tipping: [lucide.Trophy, "#8a68b0"],
  red_cross: [lucide.HeartPulse, "#d04545"],
  futurum: [lucide.Lightbulb, "#3a9160"],
  airport: [lucide.Plane, "#3f86b8"],
};

export function iconOf({ kind, icon }: Pick<Square, "kind"> & Partial<Pick<Square, "icon">>) {
  return icon ? NAMED[icon] : KINDS[kind][0];
}

export function tintOf(kind: Square["kind"]): string | null {
  return KINDS[kind][1];
}
