#pragma once

namespace fp::ui {

/// With no display, Qt warns of two things that have no bearing on a picture. Call it before creating the application.
void silenceHeadlessWarnings();

/// Sets the font, the C locale and the allocator. Call it straight after creating the application object.
void prepareApplication();

} // namespace fp::ui
