#pragma once

namespace fp::ui {

/// Suppresses two warnings that Qt prints when there is no display, and that do not affect exported pictures.
/// Call it before creating the application object.
void silenceHeadlessWarnings();

/// Sets the font, the C locale and the allocator. Call it immediately after creating the application object.
void prepareApplication();

} // namespace fp::ui
