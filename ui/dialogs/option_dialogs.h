#pragma once

#include "ui/document/document.h"

class QWidget;

/// These commands manage the options of a design. Each one is a single undo step.
namespace fp::ui {

void switchOption(Document& document, OptionId option);
/// Asks for a name, duplicates the current option, applies `edits` to the copy and switches to it.
void addOption(QWidget* parent, Document& document, std::span<const Edit> edits = {}, const QString& suggestion = {});
void renameOption(QWidget* parent, Document& document);
void deleteOption(Document& document);

} // namespace fp::ui
