import type { VNode } from "preact";
import hero from "../../../docs/pictures/hero.jpg";
import { SCENES } from "../scenes/index.ts";
import { Logo } from "./logo.tsx";
import { pictureOf } from "./pictures.ts";

const SHOWN = ["storm", "sea", "forest", "street", "campfire", "globe"] as const;

/** The page for a browser with no WebGPU, or in which it failed to start. */
export function Welcome({ fault }: { fault: string | undefined }): VNode {
  return (
    <main class="own welcome">
      <img src={hero} alt="A mountain valley under fair-weather clouds, rendered by Welkin" />
      <Logo />
      <p class="lead">
        A physical sky, volumetric clouds, weather and fog for <a href="https://www.babylonjs.com">Babylon.js</a>. On
        this page you design a sky, and take it into your game.
      </p>
      <section role="alert">
        <h2>{fault ? "WebGPU did not start" : "This page needs WebGPU, which this browser does not offer"}</h2>
        {fault && <p>{fault}</p>}
        <ul>
          {!isSecureContext && <li>Open the page over HTTPS, or from localhost.</li>}
          <li>Try a current Chrome, Edge, Safari or Firefox.</li>
          <li>Turn hardware acceleration on in the browser’s settings, and reload.</li>
          <li>
            See <a href="https://caniuse.com/webgpu">which browsers have WebGPU</a> on your system.
          </li>
        </ul>
      </section>
      <div class="gallery">
        {SHOWN.map((name) => (
          <figure key={name}>
            <span class="picture" style={pictureOf("scene", name)} />
            <figcaption>{SCENES[name].title}</figcaption>
          </figure>
        ))}
      </div>
    </main>
  );
}
