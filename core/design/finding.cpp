#include "core/design/finding.h"

#include "core/support/lookup.h"

#include <fmt/format.h>

namespace fp {
namespace {

Message displayValue(const FieldInfo& info, const FieldValue& value) {
    if (std::holds_alternative<Auto>(value)) {
        return Message::tr("auto");
    }
    if (const auto* count = std::get_if<Count>(&value)) {
        return Message::of(*count);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return Message::plain("%1 %2").with(*number, info.unit);
    }
    const Choice* choice = findById(info.access.choices, valueText(value));
    return choice != nullptr ? choice->label : Message::of(valueText(value));
}

} // namespace

template <>
std::span<const Choice> choices<Severity>() {
    static const std::vector<Choice> all = {
        {"error", Message::tr("Error")}, {"warning", Message::tr("Warning")}, {"info", Message::tr("Note")}};
    return all;
}

Fix setTo(FieldRef where, const FieldValue& value) {
    const FieldInfo& info = infoOf(where.field);
    return {Message::tr("Set %1 to %2").with(info.label, displayValue(info, value)), {{where, value}}};
}

std::string describe(const Finding& finding, std::string_view file, const FormatOptions& formatOptions) {
    std::string text(file);
    if (finding.line > 0) {
        text += fmt::format(":{}", finding.line);
    }
    if (!text.empty()) {
        text += ": ";
    }
    text += idOf(finding.severity) + ": ";
    if (finding.field) {
        text += finding.field->path() + ": ";
    }
    return text + fmt::format("{} [{}]", finding.message.render(formatOptions), codeText(finding.code));
}

} // namespace fp
