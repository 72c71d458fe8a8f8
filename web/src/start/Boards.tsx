import { useMemo } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import { shelf } from "../api/shelf";
import type { Edition, Shelf } from "../api/types";
import { boxName, keptBoxes } from "../device/boxes";
import { stored } from "../device/stored";
import { Field, Select } from "../ui/fields";
import { useAnswer } from "../ui/hooks";
import { Kit, KitContext, useKit } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { errorText, reasonText } from "../words/problems";
import { NewGame } from "./NewGame";

const usualBoards = stored<Record<string, string>>("usualBoards", {});

/** A new game. Behind each rule set's own box lie its other boards, and the boxes that are kept. */
export function NewGameOnABoard({ lid, onClose }: { lid: string; onClose: () => void }) {
  const own = useKit();
  const { editions, sisters } = shelf.value as Shelf;
  const isOffered = ({ rules }: Edition) =>
    lid === own.rules.bundled.id && rules === own.edition.rules;
  const boards: [string, string][] = [
    ...Object.entries(editions).flatMap(([id, one]): [string, string][] =>
      id === lid || (sisters.includes(id) && isOffered(one)) ? [[id, inLanguage(one.name)]] : [],
    ),
    ...Object.entries(keptBoxes.value).flatMap(([id, box]): [string, string][] =>
      box.is_complete && isOffered(box.edition) ? [[id, boxName(id)]] : [],
    ),
  ];
  const id = boards.find(([one]) => one === usualBoards.value[lid])?.[0] ?? lid;
  const kept = keptBoxes.value[id]?.edition;
  const made = useAnswer(async () => kept && transport.makeBox({ kind: "to_play", box: kept }), id);
  const box = made.isFresh ? made.value?.edition : undefined;
  const edition = box ?? editions[id] ?? own.edition;
  const kit = useMemo(() => new Kit(edition), [edition]);
  const wait = made.isFresh && made.error ? errorText(made.error) : reasonText("on_its_way");
  const label = t("Board", "Brett");
  const choose = (next: string) => {
    usualBoards.value = { ...usualBoards.peek(), [lid]: next };
  };
  return (
    <KitContext.Provider value={kit}>
      <NewGame lid={lid} edition={id} box={box} off={!!kept && !box && wait} onClose={onClose}>
        {boards.length > 1 && (
          <Field label={label}>
            <Select label={label} value={id} choices={boards} onChange={choose} />
          </Field>
        )}
      </NewGame>
    </KitContext.Provider>
  );
}
