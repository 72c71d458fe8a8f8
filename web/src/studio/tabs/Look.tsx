import { Plus, Trash2 } from "lucide-preact";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/fields";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { useDraft } from "../draft";
import { unusedId } from "../effects";
import { ChoiceField, InputField, PictureField, Problems, TextField } from "../fields";

export function Look() {
  const draft = useDraft();
  const kit = useKit();
  const { sets, original, description } = kit.edition;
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
      <Check
        label={t("An original board", "Et eget brett")}
        hint={t(
          "Turn this off if you have typed in a published box.",
          "Slå av dette hvis du har skrevet inn en utgitt eske.",
        )}
        checked={original}
        onChange={(on) => draft.set(["original"], on)}
      />
      <div class="pairs">
        <InputField
          type="color"
          path={["theme", "colour"]}
          label={t("Main colour, in print", "Hovedfarge, på trykk")}
        />
        <ChoiceField
          path={["theme", "scene"]}
          label={t("Drawing", "Tegning")}
          choices={[
            ["city", t("A town", "En by")],
            ["fjord", t("A fjord", "En fjord")],
          ]}
        />
      </div>
      <PictureField
        isCentre
        path={["theme", "picture"]}
        label={t("Your own picture in the middle", "Ditt eget bilde i midten")}
      />
      {kit.edition.theme.picture && (
        <Check
          label={t("Crop the picture to fill the middle", "Beskjær bildet så det fyller midten")}
          checked={!!kit.edition.theme.crop}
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
