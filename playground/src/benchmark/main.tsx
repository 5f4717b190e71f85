import "../../benchmark.html";
import "../styles/benchmark.css";
import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../browser.ts";
import { Button } from "../ui/controls/button.tsx";
import { Row } from "../ui/controls/groups.tsx";
import { Logo } from "../ui/logo.tsx";
import { runBenchmark, SIZES, type Choices } from "./run.ts";

const OPTIONS = { size: Object.keys(SIZES), quality: ["low", "medium", "high", "ultra"] };
const LABELS = { size: "Size", quality: "Quality" };

function Page(): VNode {
  const [choices, setChoices] = useState<Choices>({ size: "1080p", quality: "high" });
  /** From 0 to 1 while it runs. */
  const [progress, setProgress] = useState<number>();
  const [results, setResults] = useState<string[]>([]);
  const [notice, setNotice] = useState("");
  const fail = (error: unknown): void => setNotice(messageOf(error));
  const text = results.join("\n\n");

  const run = (): void => {
    setNotice("");
    setProgress(0);
    runBenchmark(choices, setProgress)
      .then((result) => setResults([result, ...results]), fail)
      .finally(() => setProgress(undefined));
  };
  const copy = (): void => void navigator.clipboard.writeText(text).then(() => setNotice("Copied."), fail);
  const isRunning = progress !== undefined;
  return (
    <main class="own welcome benchmark">
      <Logo />
      <p class="lead">
        This times a game’s frame on your GPU, with the sky and without: terrain, 1,000 meshes, shadows, three layers of
        cloud, a storm, rain, 50 lamps and a room. It sends nothing. Keep this tab in front while it runs.
      </p>
      <div class="choices">
        {(["size", "quality"] as const).map((name) => (
          <Row key={name} label={LABELS[name]}>
            <select
              value={choices[name]}
              disabled={isRunning}
              onChange={({ currentTarget }) => setChoices({ ...choices, [name]: currentTarget.value })}
            >
              {OPTIONS[name].map((option) => (
                <option key={option}>{option}</option>
              ))}
            </select>
          </Row>
        ))}
        <Button isPrimary disabled={isRunning} onClick={run}>
          Run
        </Button>
        {text && <Button onClick={copy}>Copy the table</Button>}
      </div>
      {notice && <p role="alert">{notice}</p>}
      {isRunning && (
        <progress aria-label={progress > 0 ? "Measuring" : "Compiling"} {...(progress > 0 && { value: progress })} />
      )}
      {text && <pre>{text}</pre>}
      <a href="index.html">Design a sky</a>
    </main>
  );
}

render(<Page />, document.body);
