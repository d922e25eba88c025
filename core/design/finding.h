#pragma once

#include "core/design/field_table.h"
#include "core/design/finding_code.h"
#include "core/design/selection.h"

namespace fp {

enum class Severity : std::uint8_t { Error, Warning, Note };
template <>
std::span<const Choice> choices<Severity>();

/// Edits that one click applies.
struct Fix {
    Message label;
    std::vector<Edit> edits;
};

struct Finding {
    Severity severity = Severity::Error;
    FindingCode code = FindingCode::BadValue;
    std::optional<FieldRef> field;
    Message message;
    std::vector<Fix> fixes;
    Selection subject;
    Count line = 0; ///< In the design file, where there is one.
};

/// A stage's value, or the finding that stopped it.
template <class Value>
using Outcome = Result<Value, Finding>;

inline Finding errorAt(FindingCode code, FieldRef field, Message message, std::vector<Fix> fixes = {}) {
    return {Severity::Error, code, field, std::move(message), std::move(fixes)};
}

/// "Set Nodes to 2,048", or for `Auto`, "Set Spines to auto".
Fix setTo(FieldRef where, const FieldValue& value);

/// One English line for a terminal: "site.fabricplan:7: error: nodes[0].count: ... [code]".
std::string describe(const Finding& finding, std::string_view file, const FormatOptions& formatOptions = {});

} // namespace fp
