import { Check } from "../../ui/fields";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { useDraft } from "../draft";
import { InputField, PictureField, TextField } from "../fields";

const SMALL_PARTS = {
  nb: "Advarsel! Ikke egnet for barn under 3 år. Små deler. Kvelningsfare.",
  en: "Warning! Not suitable for children under 3 years. Small parts. Choking hazard.",
};

const SITE_COMMAND = "kvartal site";

export function Publisher() {
  const draft = useDraft();
  const warning = useKit().edition.publisher?.warning;
  const field = (name: string, label: string, tidy?: (text: string) => string) => (
    <InputField type="text" isOptional path={["publisher", name]} label={label} tidy={tidy} />
  );
  return (
    <>
      <p>
        {t(
          "This stands on the box and in the booklet. All of it is optional.",
          "Dette står på esken og i regelheftet. Alt er valgfritt.",
        )}
      </p>
      {field("name", t("The club's name", "Klubbens navn"))}
      {field("address", t("Address", "Adresse"))}
      {field("contact", t("E-mail or phone", "E-post eller telefon"))}
      <PictureField path={["publisher", "logo"]} label={t("The club's logo", "Klubbens logo")} />
      {field("url", t("Web address, for the QR code", "Nettadresse, til QR-koden"), (url) =>
        url.trim(),
      )}
      <p class="soft">
        {t(
          "Put the game's own app there, and every buyer has the bank and the rules on a phone. It is made with",
          "Legg spillets egen app der, så har alle kjøpere banken og reglene på mobilen. Den lages med",
        )}{" "}
        <code>{SITE_COMMAND}</code>
      </p>
      <div class="pairs">
        {field("gtin", t("Barcode (GTIN, 13 digits)", "Strekkode (GTIN, 13 sifre)"), (gtin) =>
          gtin.replace(/[\s-]/g, ""),
        )}
        <InputField
          type="number"
          isOptional
          path={["publisher", "age"]}
          label={t("From age", "Fra alder")}
        />
      </div>
      <Check
        label={t("Print a warning", "Trykk en advarsel")}
        hint={t(
          "Safety marking is the publisher's own duty. No conformity mark is printed.",
          "Sikkerhetsmerking er utgiverens eget ansvar. Det trykkes ikke noe samsvarsmerke.",
        )}
        checked={!!warning}
        onChange={(on) => draft.set(["publisher", "warning"], on ? SMALL_PARTS : undefined)}
      />
      {warning && (
        <TextField long path={["publisher", "warning"]} label={t("Warning", "Advarsel")} />
      )}
    </>
  );
}
