import { Calculator, Plus, Smartphone, X } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { transport } from "../api/chosenTransport";
import type { BankRequest, Edition, Options, Schemas } from "../api/types";
import { keepCreated } from "../device/games";
import { go } from "../device/route";
import { bankNames, keepChoices, usualChoices } from "../device/usual";
import { GameOptions, OptionsSummary, unreadableIn } from "../start/GameOptions";
import { OriginalLabel } from "../table/Heading";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check, Field, Select } from "../ui/fields";
import { OneDeviceOnly } from "../ui/Notice";
import { useOffline } from "../ui/offline";
import { Piece } from "../ui/Piece";
import { attempt } from "../ui/toast";
import { Kit, KitContext } from "../words/kit";
import { inLanguage, t } from "../words/language";
import { reasonText } from "../words/problems";

interface Props {
  editions: Record<string, Edition>;
  onClose: () => void;
}

export default function NewBank({ editions, onClose }: Props) {
  const offline = useOffline();
  const [id, setId] = useState(Object.keys(editions)[0] as string);
  const edition = editions[id] as Edition;
  const kit = useMemo(() => new Kit(edition), [edition]);
  const [names, setNames] = useState(bankNames.peek());
  const [options, setOptions] = useState<Options>(usualChoices(edition, true).options);
  const [bank, setBank] = useState<Schemas["BankOptions"]>({
    banker: false,
    holdings: false,
    face: "table",
  });
  const [isBusy, setBusy] = useState(false);
  const standardName = (index: number) => t(`Player ${index + 1}`, `Spiller ${index + 1}`);

  async function create(request: BankRequest): Promise<void> {
    setBusy(true);
    await attempt(async () => {
      const created = await transport.newBank(request);
      if (request.options) {
        bankNames.value = names;
        keepChoices(edition, { options, help: null, move_seconds: null }, true);
      }
      keepCreated(created);
      go("game", created.id);
    });
    setBusy(false);
  }

  const off = (isBusy && reasonText("on_its_way")) || unreadableIn(kit, options);
  const seats = names.map((name, index) => ({ name: name.trim() || standardName(index) }));
  const cards = [1, 2, 3, 4].map((card) => ({ name: t(`Card ${card}`, `Kort ${card}`) }));
  const footer = (
    <>
      {offline && <offline.Progress />}
      <Button
        look="main"
        move="start"
        off={off}
        onClick={() => create({ edition: id, seats, options, bank })}
      >
        {t("Open the bank on this device", "Åpne banken på denne enheten")}
      </Button>
      {offline ? (
        <OneDeviceOnly />
      ) : (
        <Button
          icon={Smartphone}
          move="invite"
          off={off}
          onClick={() => create({ edition: id, seats: [{}], options, bank })}
        >
          {t("Bank with a phone each", "Bank med hver sin mobil")}
        </Button>
      )}
    </>
  );
  const chooseEdition = (next: string) => {
    setId(next);
    setOptions(usualChoices(editions[next] as Edition, true).options);
  };
  const label = t("Which game is on the table?", "Hvilket spill ligger på bordet?");
  return (
    <KitContext.Provider value={kit}>
      <Dialog tall title={t("The bank", "Banken")} onClose={onClose} footer={footer}>
        <Button
          icon={Calculator}
          move="unit"
          off={isBusy && reasonText("on_its_way")}
          onClick={() =>
            create({
              edition: "oslo",
              seats: cards,
              bank: { banker: true, holdings: false, face: "unit" },
            })
          }
        >
          {t("Just the bank unit, with four cards", "Bare bankenheten, med fire kort")}
        </Button>
        <Field label={label}>
          <Select
            label={label}
            value={id}
            choices={Object.entries(editions).map(([key, one]) => [key, inLanguage(one.name)])}
            onChange={chooseEdition}
          />
        </Field>
        {edition.original && (
          <p>
            <OriginalLabel />
          </p>
        )}
        <ol class="stack new-seats">
          {names.map((name, index) => (
            <li key={index} class="row">
              <Piece piece={index} size={28} />
              <input
                class="input"
                aria-label={standardName(index)}
                placeholder={standardName(index)}
                maxLength={40}
                value={name}
                onInput={(event) => setNames(names.with(index, event.currentTarget.value))}
              />
              {names.length > 2 && (
                <Button
                  look="quiet"
                  icon={X}
                  label={t(`Remove player ${index + 1}`, `Fjern spiller ${index + 1}`)}
                  about={names.length}
                  onClick={() => setNames(names.toSpliced(index, 1))}
                />
              )}
            </li>
          ))}
        </ol>
        {names.length < kit.rules.mostPlayers(edition, options) && (
          <Button icon={Plus} onClick={() => setNames([...names, ""])}>
            {t("Add a player", "Legg til en spiller")}
          </Button>
        )}
        <Check
          label={t("I am the banker", "Jeg er banksjef")}
          hint={t(
            "This device runs the bank, and confirms what it pays out. Otherwise you run it together.",
            "Denne enheten styrer banken og bekrefter utbetalinger. Ellers styrer dere den sammen.",
          )}
          checked={bank.banker}
          onChange={(banker) => setBank({ ...bank, banker })}
        />
        <Check
          label={t(...kit.rules.words.keepTrack)}
          hint={t(
            "The bank then works out what visitors owe, runs auctions and counts wealth.",
            "Da regner banken ut hva besøk koster, holder auksjoner og teller opp formuene.",
          )}
          checked={bank.holdings}
          onChange={(holdings) => setBank({ ...bank, holdings })}
        />
        <details class="fold">
          <OptionsSummary options={options} />
          <GameOptions
            options={options}
            onChange={(changes) => setOptions({ ...options, ...changes })}
            forBank
          />
        </details>
      </Dialog>
    </KitContext.Provider>
  );
}
