import { lazy, Suspense } from "preact/compat";
import { useEffect } from "preact/hooks";
import { Patterns } from "./board/Patterns";
import { keepTokens } from "./device/games";
import { redirect, route } from "./device/route";
import { Join } from "./lobby/Join";
import { Replay } from "./replay/Replay";
import { Why } from "./rules/Rules";
import { SharedScreen } from "./screen/SharedScreen";
import { Start } from "./start/Start";
import { BankOr, Connected, Game, Rematch } from "./table/GameRoute";
import { Loading } from "./ui/Notice";
import { Toast } from "./ui/toast";

const Studio = lazy(() => import("./studio/Studio"));

export function App() {
  return (
    <>
      <Patterns />
      <Screen key={route.value.join("/")} />
      <Why />
      <Toast />
    </>
  );
}

function Screen() {
  const [name, id = "", token] = route.value;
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
    case "rematch":
      return (
        <Connected id={id}>
          <Rematch />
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
      return (
        <Suspense fallback={<Loading />}>
          <Studio id={id} token={token} />
        </Suspense>
      );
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
