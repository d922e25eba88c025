#pragma once

#include "ui/forms/editor.h"

namespace fp::ui {

struct FormSection {
    Message title;
    bool advanced = false; ///< The section is shown only while Advanced is expanded.
    std::vector<EditorPtr> editors;
};

/// Creates the sections of the form and their editors, from top to bottom.
std::vector<FormSection> formSections(FormContext& context);

} // namespace fp::ui
