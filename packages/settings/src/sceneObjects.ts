// Checks for Babylon's objects. They go by shape, as this package imports no Babylon and a page may hold two copies of it.

import * as v from "valibot";
import { refusal, SettingsError, type Schema } from "./check.ts";
import { show } from "./values.ts";

/** A node, a light or a particle system. */
export interface SceneObject {
  readonly name?: string;
  readonly isDisposed?: boolean | (() => boolean);
  getScene?(): object | null;
}

/** Whether a value has a method of each of these names. */
export function hasMethods(value: unknown, ...names: string[]): boolean {
  return names.every((name) => typeof (value as Record<string, unknown> | null | undefined)?.[name] === "function");
}

/** Checks for one of Babylon's nodes, whose type the caller names. */
export function transformNode<Node>(): Schema<Node> {
  return v.custom<Node>((input) => hasMethods(input, "getAbsolutePosition", "getScene"), "a TransformNode or a mesh");
}

export function checkScene(scene: unknown): void {
  if (!hasMethods(scene, "getEngine", "addMesh")) throw refusal("scene", scene, "a Scene");
  if ((scene as SceneObject).isDisposed)
    throw new SettingsError("scene got a Scene that is disposed; expected one that is still in use.");
}

/** Refuses an object that is disposed, or that belongs to another scene than the one given. */
export function checkInScene(object: SceneObject, path: string, scene?: object): void {
  const refuse = (fault: string, expected: string): never => {
    throw new SettingsError(`${path} got ${show(object)}, ${show(object.name)}, ${fault}; expected ${expected}.`);
  };
  if (isDisposed(object)) refuse("which is disposed", "one that is still in use");
  if (scene && object.getScene?.() !== scene) refuse("of another scene", "one of the sky's own scene");
}

function isDisposed(object: SceneObject): boolean {
  if (object.isDisposed !== undefined)
    return typeof object.isDisposed === "function" ? object.isDisposed() : object.isDisposed;
  // A `GPUParticleSystem` keeps no such flag, but leaves its scene's list.
  const scene = object.getScene?.() as { readonly particleSystems: readonly object[] } | null | undefined;
  return hasMethods(object, "getActiveCount") && scene?.particleSystems.includes(object) === false;
}
