import { signal } from "@preact/signals";
import { lazy, Suspense } from "preact/compat";
import { useEffect } from "preact/hooks";
import { Patterns } from "./board/Patterns";
import { keepTokens } from "./device/games";
import { redirect, route } from "./device/route";
import { Join } from "./lobby/Join";
import { Why } from "./rules/Rules";
import { Start } from "./start/Start";
import { BankOr, Connected, Game } from "./table/GameRoute";
import { Button } from "./ui/Button";
import { Loading, Notice } from "./ui/Notice";
import { useOffline } from "./ui/offline";
import { Toast } from "./ui/toast";
import { t } from "./words/language";
import { reasonText } from "./words/problems";

const Replay = lazy(() => import("./replay/Replay"));
const SharedScreen = lazy(() => import("./screen/SharedScreen"));
const Studio = lazy(() => import("./studio/Studio"));

/** A browser does not ask again for code that it failed to get, so only a reload helps. */
const lacksCode = signal(false);

addEventListener("vite:preloadError", () => {
  lacksCode.value = true;
});

export function App() {
  if (lacksCode.value) {
    return (
      <Notice title={reasonText("download_stopped")}>
        <Button look="main" onClick={() => location.reload()}>
          {t("Try again", "Prøv igjen")}
        </Button>
      </Notice>
    );
  }
  return (
    <>
      <Patterns />
      <Suspense key={route.value.join("/")} fallback={<Loading />}>
        <Screen />
      </Suspense>
      <Why />
      <Toast />
    </>
  );
}

function Screen() {
  const [name, id = "", token] = route.value;
  if (useOffline() && (name === "join" || name === "studio"))
    return <Notice title={reasonText("server_needed")} />;
  switch (name) {
    case "join":
      return <Join code={id} />;
    case "game":
      return token ? (
        <KeepToken id={id} token={token} />
      ) : (
        <Connected id={id}>
          <BankOr>
            <Game />
          </BankOr>
        </Connected>
      );
    case "screen":
      return (
        <Connected id={id} guestToken={token || "none"}>
          <BankOr>
            <SharedScreen />
          </BankOr>
        </Connected>
      );
    case "studio":
      return <Studio id={id} token={token} />;
    case "replay":
      return <Replay id={id} />;
    default:
      return <Start />;
  }
}

/** A link's token is stored, and then taken out of the address bar. */
function KeepToken({ id, token }: { id: string; token: string }) {
  useEffect(() => {
    keepTokens(id, [token]);
    redirect("game", id);
  }, []);
  return <Loading />;
}
