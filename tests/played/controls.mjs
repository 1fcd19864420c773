// Finds the game's controls in the page's accessibility tree, and touches them as a finger would.
// A scope is a page or a frame. A control is given by its name, as a text or a pattern, or by its role and its name.

const ROLES = ["button", "tab", "switch", "textbox", "slider"];
const STEPS_PER_BEAT = 2;

const pageOf = (scope) => scope.page?.() ?? scope;
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The screen, while it is at rest and takes every press. */
export const settled = (scope) => scope.locator("#mirror > [aria-busy=false]");

export function control(scope, wanted) {
  const [roles, name] = Array.isArray(wanted) ? [[wanted[0]], wanted[1]] : [ROLES, wanted];
  const found = roles.map((role) => settled(scope).getByRole(role, { name, exact: true, disabled: false }));
  return found.reduce((all, one) => all.or(one)).first();
}

/** By then the game has had what was sent before, and the page has its answer. */
export const nextFrame = (scope) => scope.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Waits for an element, and says what is there if it never comes. */
async function waitFor(scope, element, wanted) {
  await element.waitFor({ state: "attached" }).catch(async (error) => {
    const screen = await scope.locator("#mirror").ariaSnapshot();
    throw new Error(`found no ${wanted} on this screen:\n${screen}`, { cause: error.name });
  });
  return element;
}

export async function boxOf(scope, wanted) {
  // A round is never busy for its lanes.
  const found = wanted[0] === "group" ? scope.getByRole("group", { name: wanted[1], exact: true }) : control(scope, wanted);
  for (;;) {
    const box = await (await waitFor(scope, found, wanted)).boundingBox();
    if (box) return box;
  }
}

export async function tapOn(scope, ...controls) {
  for (const wanted of controls) {
    const found = await waitFor(scope, control(scope, wanted), wanted);
    await found.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    await nextFrame(scope);
    const { x, y } = centreOf(await boxOf(scope, wanted));
    await pageOf(scope).touchscreen.tap(x, y);
    await nextFrame(scope);
  }
}

/** Types into the real input that a touch has given the focus, which is what raises a phone's keyboard. */
export async function fillIn(scope, name, text) {
  await tapOn(scope, ["textbox", name]);
  await scope.locator("input:focus").fill(text);
}

export async function enter(scope, name, text) {
  await fillIn(scope, name, text);
  await pageOf(scope).keyboard.press("Enter");
  await nextFrame(scope);
}

/** Waits for lanes, and gives the middle of any of them. Lanes count from 0, and may be fractions. */
export async function lanesOn(scope) {
  const first = await boxOf(scope, ["group", "Lane 1"]);
  return (lane) => centreOf({ ...first, x: first.x + lane * first.width });
}

/** Waits for the editor, and gives the place of a lane and a step, where steps count from the cursor. */
export async function gridOn(scope) {
  await control(scope, "Draw").waitFor();
  const [middleOf, beat] = [await lanesOn(scope), await boxOf(scope, ["group", "Beat from the cursor"])];
  return (lane, step) => ({ x: middleOf(lane).x, y: beat.y + beat.height * (1 - step / STEPS_PER_BEAT) });
}

/** The touch that a browser wants before it makes a sound. It may come before the game has. */
export function touchAnywhere(page) {
  const { x, y } = centreOf({ x: 0, y: 0, ...page.viewportSize() });
  return page.touchscreen.tap(x, y);
}
