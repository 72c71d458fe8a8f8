import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { knownEditions, noteEdition } from "../device/editions";
import { useOrigin } from "../lobby/addresses";
import { LinkCard } from "../lobby/Invitation";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { t } from "../words/language";
import { useDraft } from "./draft";

/** Stays until the maker has the link elsewhere: Safari clears a site's storage after 7 days. */
export function KeepTheLink() {
  const { id } = useDraft();
  const [showsLink, showLink] = useState(false);
  if (knownEditions.value[id]?.isLinkKept) return null;
  return (
    <div class="aside row keep-link">
      <p class="grow">
        {t(
          "Keep the link to this edition. The browser may forget it after a week.",
          "Ta vare på lenken til utgaven. Nettleseren kan glemme den etter en uke.",
        )}
      </p>
      <Button icon={KeyRound} onClick={() => showLink(true)}>
        {t("Show the link", "Vis lenken")}
      </Button>
      {showsLink && <MakersLink onClose={() => showLink(false)} />}
    </div>
  );
}

export function MakersLink({ onClose }: { onClose: () => void }) {
  const { id, token } = useDraft();
  const origin = useOrigin();
  const kept = () => {
    onClose();
    noteEdition(id, { token, isLinkKept: true });
  };
  const footer = (
    <Button look="main" onClick={kept}>
      {t("I have kept it", "Jeg har tatt vare på den")}
    </Button>
  );
  return (
    <Dialog title={t("The maker's link", "Lenken til utgaven")} onClose={onClose} footer={footer}>
      <p>
        {t(
          "Send it to yourself, or put it in a note. Safari forgets the edition after 7 days without a visit, and the link brings it back. Anyone who has the link can change the edition.",
          "Send den til deg selv, eller legg den i et notat. Safari glemmer utgaven etter 7 dager uten besøk, og lenken henter den tilbake. Alle som har lenken, kan endre utgaven.",
        )}
      </p>
      <LinkCard url={`${origin ?? location.origin}/#/studio/${id}/${token}`} isLocal={!origin} />
      {!origin && (
        <p class="aside">
          {t(
            "The link works on this computer only. For a phone, start Kvartal with:",
            "Lenken virker bare på denne maskinen. For en mobil må du starte Kvartal med:",
          )}{" "}
          <code>kvartal --lan</code>
        </p>
      )}
      <NewLink id={id} />
    </Dialog>
  );
}

export function NewLink({ id }: { id: string }) {
  const command = `kvartal edition link ${id}`;
  return (
    <p class="soft new-link">
      {t(
        "If the link is lost, whoever runs the server can make a new one:",
        "Hvis lenken blir borte, kan den som driver serveren, lage en ny:",
      )}{" "}
      <code>{command}</code>
    </p>
  );
}
