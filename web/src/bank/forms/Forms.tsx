import { People } from "../../table/dialogs/People";
import { useDesk } from "../desk";
import { Bankruptcy, Prices } from "./amounts";
import { Holdings } from "./Holdings";
import { Landed } from "./Landed";
import { Menu } from "./Menu";
import { Pay } from "./Pay";
import { Review } from "./Review";
import { TheBox } from "./TheBox";
import { Trade } from "./Trade";

export function Forms() {
  const desk = useDesk();
  const business = desk.business.value;
  // Building goes on house by house.
  const done = () => business?.kind !== "manage" && desk.finish();
  return (
    <>
      <Form />
      {business && <Review key={JSON.stringify(business)} business={business} onDone={done} />}
    </>
  );
}

function Form() {
  const desk = useDesk();
  const { seat } = desk;
  const form = desk.form.value;
  const close = () => desk.open(null);
  if (form?.name === "menu") return <Menu onClose={close} />;
  if (form?.name === "people") return <People onClose={close} />;
  if (form?.name === "box") return <TheBox onClose={close} />;
  if (seat === undefined || desk.view.result) return null;
  const props = { seat, onClose: close };
  switch (form?.name) {
    case undefined:
      return null;
    case "pay":
      return <Pay {...props} other={form.other} />;
    case "landed":
      return <Landed {...props} />;
    case "holdings":
      return <Holdings {...props} />;
    case "trade":
      return <Trade {...props} />;
    case "prices":
      return <Prices {...props} />;
    case "bankruptcy":
      return <Bankruptcy {...props} />;
  }
}
