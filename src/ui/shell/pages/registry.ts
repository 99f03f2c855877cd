import { type ComponentType, lazy } from "react";
import type { Navigate } from "../routing/use-route";

/** What follows a page's name in `#/<name>/<id>?<query>`. */
export interface PageProps {
  readonly id?: string;
  readonly query: string;
  readonly navigate: Navigate;
}

const gallery = lazy(() => import("../../course/gallery/GalleryPage"));

/** Every page but the sandbox and the scenarios, by the first part of its address. */
export const pages = new Map<string, ComponentType<PageProps>>([
  ["", lazy(() => import("../../course/home/HomePage"))],
  ["course", lazy(() => import("../../course/map/CoursePage"))],
  ["lesson", lazy(() => import("../../course/lesson/LessonPage"))],
  ["search", lazy(() => import("../../course/search/SearchPage"))],
  ["glossary", lazy(() => import("../../course/glossary/GlossaryPage"))],
  ["editor", lazy(() => import("../../course/editor/EditorPage"))],
  ["class", lazy(() => import("../../course/class/ClassPage"))],
  ["open", lazy(() => import("../../share/OpenPage"))],
  ["playlist", lazy(() => import("../../playlist/PlaylistPage"))],
  ["scenario", gallery],
  ["scenarios", gallery],
]);
