import { ArrowLeftRight, House, Menu, MessageCircle, ScrollText } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { reasonText } from "../words/problems";
import { unread } from "./Chat";
import { useSession } from "./session";
import { open } from "./sheets";

export function MenuButton() {
  return (
    <Button
      look="quiet"
      icon={Menu}
      label={t("Menu", "Meny")}
      onClick={() => open({ name: "menu" })}
    />
  );
}

/** What is one tap away. It stays as it is for the whole game. */
export function Tools({ isSmall, children }: { isSmall?: boolean; children: ComponentChildren }) {
  const session = useSession();
  const kit = useKit();
  const { me, view, table } = session;
  const hasCompany = table.seats.some(
    (seat, number) => !seat.bot && !session.seats.includes(number),
  );
  const news = unread(session);
  return (
    <nav class="tools" aria-label={t("At the table", "Ved bordet")}>
      {children}
      {me !== null && (
        <>
          <Button icon={House} onClick={() => open({ name: "holdings", seat: me })}>
            {t(...kit.rules.words.holdings)}
          </Button>
          <Button
            icon={ArrowLeftRight}
            off={view.players[me]?.bankrupt && reasonText("out_of_game")}
            onClick={() => open({ name: "trade", seat: me })}
          >
            {t("Trade", "Bytt")}
          </Button>
        </>
      )}
      {isSmall && (
        <Button icon={ScrollText} onClick={() => open({ name: "log" })}>
          {t("Log", "Logg")}
        </Button>
      )}
      {hasCompany && (
        <Button icon={MessageCircle} onClick={() => open({ name: "chat" })}>
          {t("Chat", "Prat")}
          {news > 0 && (
            <span class="unread">
              {news}
              <span class="unseen">{t(" unread", " uleste")}</span>
            </span>
          )}
        </Button>
      )}
      {isSmall && (
        <Button icon={Menu} onClick={() => open({ name: "menu" })}>
          {t("Menu", "Meny")}
        </Button>
      )}
    </nav>
  );
}
