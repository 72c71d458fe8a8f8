import { Plus, Trash2 } from "lucide-preact";
import { Button } from "../../ui/Button";
import { useKit } from "../../words/kit";
import { type Both, t } from "../../words/language";
import { useDraft } from "../draft";
import {
  AmountField,
  AmountsField,
  ChoiceField,
  InputField,
  Problems,
  SponsorFields,
} from "../fields";

const AMOUNTS: Record<string, Both> = {
  starting_cash: ["Starting cash", "Startkapital"],
  start_pay: ["For passing the start", "For å passere start"],
  start_landing: ["For landing on the start", "For å lande på start"],
  jail_fine: ["Jail fine", "Fengselsbot"],
  opening_bid: ["Opening bid", "Laveste åpningsbud"],
  least_raise: ["Least raise", "Minste budøkning"],
  collision: ["Collision", "Kollisjon"],
  futurum: ["The corner's gift", "Gaven i hjørnet"],
  tipping_prize: ["Tipping prize", "Tippepremie"],
  tipping_loss: ["Tipping loss", "Tap ved tipping"],
  restaurant_buyback: ["The bank pays for a restaurant", "Banken gir for en restaurant"],
};

const COUNTS: Record<string, Both> = {
  most_players: ["Most players", "Flest spillere"],
  houses: ["Houses", "Hus"],
  hotels: ["Hotels", "Hoteller"],
  mortgage_interest: ["Mortgage interest, %", "Rente på pant, %"],
  full_set_factor: ["Times the rent in a full set", "Ganger leien i fullt fargesett"],
};

export function Figures() {
  const { edition } = useKit();
  const { figures } = edition;
  const owned = (rents: unknown[]) =>
    rents.map((_, index) => t(`${index + 1} owned`, `Eier ${index + 1}`));
  const present = (fields: Record<string, Both>) =>
    Object.entries(fields).filter(([field]) => field in figures);
  return (
    <>
      <h2>{t("Currency", "Valuta")}</h2>
      <div class="pairs">
        <InputField type="text" path={["currency", "symbol"]} label={t("Symbol", "Symbol")} />
        <ChoiceField
          path={["currency", "style"]}
          label={t("Written as", "Skrives som")}
          choices={[
            ["plain", "45 000"],
            ["short", t("1.5M and 250K", "1,5M og 250K")],
          ]}
        />
        <InputField
          type="number"
          path={["currency", "smallest"]}
          label={t("Smallest amount", "Minste beløp")}
        />
      </div>
      <h2>{t("Figures", "Beløp og tall")}</h2>
      <p class="soft">
        {t(
          "A locked figure is left alone when the game is tuned.",
          "Et låst tall røres ikke når spillet justeres.",
        )}
      </p>
      <div class="pairs">
        {present(AMOUNTS).map(([field, label]) => (
          <AmountField key={field} path={["figures", field]} label={t(...label)} />
        ))}
        {present(COUNTS).map(([field, label]) => (
          <InputField key={field} type="number" path={["figures", field]} label={t(...label)} />
        ))}
      </div>
      {"station_rents" in figures ? (
        <>
          <AmountsField
            path={["figures", "station_rents"]}
            label={t("Station rent", "Stasjonsleie")}
            names={owned(figures.station_rents)}
          />
          <AmountsField
            path={["figures", "utility_rents"]}
            label={t("Utility rent for each pip", "Leie for verk, per øye")}
            names={owned(figures.utility_rents)}
          />
        </>
      ) : (
        figures.restaurant_fees.map((fees, line) => (
          <AmountsField
            key={line}
            path={["figures", "restaurant_fees", line]}
            label={t(
              `Restaurant bill, ${line + 1} owned`,
              `Restaurantregning når eieren har ${line + 1}`,
            )}
            names={fees.map((_, pips) => t(`Die: ${pips + 1}`, `Terning: ${pips + 1}`))}
          />
        ))
      )}
      <Banknotes />
    </>
  );
}

function Banknotes() {
  const draft = useDraft();
  const { banknotes, currency } = useKit().edition;
  const add = () =>
    draft.set(
      ["banknotes"],
      [...banknotes, { value: (banknotes.at(-1)?.value || currency.smallest / 10) * 10 }],
    );
  return (
    <>
      <h2>{t("Banknotes", "Sedler")}</h2>
      <Problems path={["banknotes"]} />
      {banknotes.map((_, index) => (
        <div key={index} class="pairs boxed">
          <AmountField
            locks={false}
            path={["banknotes", index, "value"]}
            label={t("Value", "Verdi")}
          />
          <SponsorFields path={["banknotes", index, "sponsor"]} />
          <Button
            look="quiet"
            icon={Trash2}
            onClick={() => draft.set(["banknotes"], banknotes.toSpliced(index, 1))}
          >
            {t("Remove the note", "Fjern seddelen")}
          </Button>
        </div>
      ))}
      <Button icon={Plus} onClick={add}>
        {t("A new banknote", "En ny seddel")}
      </Button>
    </>
  );
}
