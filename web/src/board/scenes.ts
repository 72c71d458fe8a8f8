import { CityScene } from "./CityScene";
import { FjordScene } from "./FjordScene";
import { CoastScene, FarmScene, MountainScene, PlainScene, TownScene } from "./Landscapes";

export const SCENES = {
  plain: PlainScene,
  coast: CoastScene,
  mountains: MountainScene,
  farmland: FarmScene,
  town: TownScene,
  city: CityScene,
  fjord: FjordScene,
};
