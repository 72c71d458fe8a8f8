import type { components } from "./schema";

export type Schemas = components["schemas"];

export type State = Schemas["State"];
export type View = NonNullable<State["view"]>;
export type Action = State["legal"][number];
export type Question = NonNullable<View["question"]>;
export type Asked<T> = Question & { type: T };
export type Move = Schemas["Move"];
export type GameEvent = Move["events"][number];
export type Due = Schemas["Due"];
export type Goods = Schemas["Goods"];
export type OfferView = Schemas["OfferView"];
export type Known = Schemas["Known"];
export type TableView = Schemas["TableView"];
export type Settings = TableView["settings"];
export type Message = Schemas["Said"];
export type GameRequest = Omit<Schemas["NewGame"], "request_id"> & { box?: Edition | undefined };
export type BankRequest = Omit<
  Schemas["NewBank"],
  "request_id" | "settings" | "options" | "box"
> & {
  options?: Options;
  box?: Edition | undefined;
};
export type BoxWish = Schemas["BoxWish"]["wish"];
export type KeptBox = Schemas["KeptBox"];
export type Created = Schemas["Created"];
export type Shelf = Schemas["Shelf"];
export type GameRecord = Schemas["Record"];
export type TableRecord = GameRecord & { table: { seats: { piece: number | null }[] } };
export type Problem = Schemas["Problem"];
export type ProblemCode = Problem["code"];

export type Edition = Schemas["StreetEdition"] | Schemas["ShareEdition"];
export type Rules = Edition["rules"];
export type Square = Edition["squares"][number];
export type Card = Edition["cards"][number];
export type Text = Schemas["Text"];
export type Currency = Schemas["Currency"];
export type Options = Record<string, unknown>;
