import { Plus, Trash2 } from "lucide-preact";
import { Scene } from "../../board/Scene";
import { standsIn } from "../../table/Heading";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/fields";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { useDraft } from "../draft";
import { unusedId } from "../effects";
import { InputField, PictureField, Problems, TextField } from "../fields";

export function Look() {
  const draft = useDraft();
  const kit = useKit();
  const { sets, original, description, theme } = kit.edition;
  const drawing = t("Drawing", "Tegning");
  const scenes: [typeof theme.scene, string][] = [
    ["plain", t("Plain", "Nøytral")],
    ["coast", t("Coast", "Kyst")],
    ["mountains", t("Mountains", "Fjell")],
    ["farmland", t("Farmland", "Bygd")],
    ["town", t("Town", "Småby")],
    ["city", t("Oslo", "Oslo")],
    ["fjord", t("Ofoten", "Ofoten")],
  ];
  const addSet = () =>
    draft.set(
      ["sets"],
      [
        ...sets,
        {
          id: unusedId("set", sets),
          name: { nb: "Ny serie", en: "New series" },
          colour: "#7a8f3c",
          filled: [],
          locked: [],
        },
      ],
    );
  const describe = (on: boolean) => draft.set(["description"], on ? kit.edition.name : undefined);
  return (
    <>
      <TextField path={["name"]} label={t("The game's name", "Navnet på spillet")} />
      <Check
        label={t("A line for the lid", "En linje til lokket")}
        checked={!!description}
        onChange={describe}
      />
      {description && (
        <TextField long path={["description"]} label={t("Description", "Beskrivelse")} />
      )}
      {standsIn({ ...kit.edition, original: true }) && (
        <Check
          label={t(
            "Say that this is not the published board",
            "Si at dette ikke er det utgitte brettet",
          )}
          hint={t(
            "Turn this off for a box that you have typed in, or a game of your own.",
            "Slå av dette for en eske du har skrevet inn, eller et spill som er ditt eget.",
          )}
          checked={original}
          onChange={(on) => draft.set(["original"], on)}
        />
      )}
      <InputField
        type="color"
        path={["theme", "colour"]}
        label={t("Main colour, in print", "Hovedfarge, på trykk")}
      />
      <fieldset class="field">
        <legend class="label">{drawing}</legend>
        <div class="scenes">
          {scenes.map(([scene, name]) => (
            <Button
              key={scene}
              pressed={scene === theme.scene}
              onClick={() => draft.set(["theme", "scene"], scene, drawing)}
            >
              <Scene edition={{ ...kit.edition, theme: { ...theme, scene, picture: null } }} />
              {name}
            </Button>
          ))}
        </div>
      </fieldset>
      <PictureField
        isCentre
        path={["theme", "picture"]}
        label={t("Your own picture in the middle", "Ditt eget bilde i midten")}
      />
      {theme.picture && (
        <Check
          label={t("Crop the picture to fill the middle", "Beskjær bildet så det fyller midten")}
          checked={!!theme.crop}
          onChange={(on) => draft.set(["theme", "crop"], on || undefined)}
        />
      )}
      <h2>{t("Series", "Serier")}</h2>
      <Problems path={["sets"]} />
      {sets.map((set, index) => (
        <div key={set.id} class="boxed">
          <div class="series">
            <InputField
              type="color"
              path={["sets", index, "colour"]}
              label={t("Colour", "Farge")}
            />
            <TextField
              path={["sets", index, "name"]}
              label={t(`Name of series ${index + 1}`, `Navn på serie ${index + 1}`)}
            />
          </div>
          <Problems path={["sets", index]} />
          {!kit.set(set.id) && (
            <Button
              look="quiet"
              icon={Trash2}
              onClick={() => draft.set(["sets"], sets.toSpliced(index, 1))}
            >
              {t("Remove the empty series", "Fjern den tomme serien")}
            </Button>
          )}
        </div>
      ))}
      <Button icon={Plus} onClick={addSet}>
        {t("A new series", "En ny serie")}
      </Button>
    </>
  );
}
