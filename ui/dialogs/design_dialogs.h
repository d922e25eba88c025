#pragma once

#include "ui/document/planner.h"

/// Dialogs that change the design, each as one undo step.
namespace fp::ui {

/// For a field that is a list of records, such as the blocked positions. `plan`, which may be null, gives the parts to
/// choose from, and `start` may prepare the list.
void editRows(QWidget* parent, Document& document, const Display& display, const Plan* plan, Field field,
              const std::function<void(Design&)>& start = {});
void editCurrency(QWidget* parent, Document& document, const Catalog& parts);
void editParts(QWidget* parent, Document& document, const Display& display, const Catalog& builtIn);
/// Shows what the built-in catalog would change, and takes it if the user agrees.
void offerCatalogUpdate(QWidget* parent, Document& document, const Display& display, const Catalog& builtIn);

/// Previews a price list against the plan of the document's design. It fails only if the file cannot be read.
Status importPrices(QWidget* parent, Document& document, const Display& display, const Plan& plan, const QString& path);

/// What was typed as an exchange rate.
Result<double> parseRate(const QString& text);

} // namespace fp::ui
