#pragma once

#include "core/support/attributes.h"

namespace fp {

struct RecordedLine {
    std::string fabric;
    std::string part;
    Count quantity = 0; ///< The quantity includes spares.
    Money unitPrice;
};

/// Records the BOM as it was when the file was saved.
struct BomRecord {
    std::string version;
    /// This is a hash of the rest of the file. It shows whether a changed BOM comes from an edit or from a new version.
    std::string fingerprint;
    std::vector<RecordedLine> lines;
};

Attributes attributesOf(RecordedLine& line);
Attributes attributesOf(BomRecord& record);

} // namespace fp
