/** Runs a command-line tool. A failure prints its message alone, unless DEBUG is set. */
export async function runTool(main: () => Promise<void>): Promise<never> {
  try {
    await main();
  } catch (error) {
    console.error(process.env["DEBUG"] ? error : (error as Error).message);
    process.exitCode = 1;
  }
  // Dawn keeps the event loop alive.
  process.exit();
}
