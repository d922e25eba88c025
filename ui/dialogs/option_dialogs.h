#pragma once

#include "ui/document/document.h"

class QWidget;

/// What can be done with a design's options, each as one undo step.
namespace fp::ui {

void switchOption(Document& document, OptionId option);
/// Asks for a name and makes a copy of the current option, with `edits`, the current one.
void addOption(QWidget* parent, Document& document, std::span<const Edit> edits = {}, const QString& suggestion = {});
void renameOption(QWidget* parent, Document& document);
void deleteOption(Document& document);

} // namespace fp::ui
