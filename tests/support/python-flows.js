// Runs in python.html, in any browser. That page may make no request, so it reports by leaving.

(async () => {
  const $ = (selector) => document.querySelector(selector);
  const said = [];
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const click = (name) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();

  async function until(isSo) {
    for (let wait = 0; !isSo(); wait++) {
      if (wait > 1200) throw new Error(`never ${isSo}: ${$("#panel")?.textContent}`);
      await pause(50);
    }
  }
  async function run(input, meanwhile) {
    if (input) location.hash = new URLSearchParams({ problem: "python", input });
    await until(() => $("#program")?.textContent.includes(input?.split("\n")[0] ?? "def"));
    click("Run");
    await pause(0);
    await meanwhile?.();
    await pause(0);
    await until(() => !$("#panel").textContent.includes("is running"));
    click("Edit program");
    await pause(0);
    said.push($("#report").textContent + $("[role=alert]").textContent);
  }

  try {
    await run();
    await run("while True: pass", async () => {
      await until(() => $("footer").textContent.includes("Running: 1 s"));
      click("Stop");
    });
    await run("huge = [0] * 400_000_000");
    const code = `fetch("${location.origin}/leak").then(() => "sent", () => "blocked").then(postMessage)`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve));
    said.push(`A worker's request is ${data}.`);
  } catch (error) {
    said.push(String(error));
  }
  location.href = `/python-report?${new URLSearchParams(said.map((text) => ["said", text]))}`;
})();
