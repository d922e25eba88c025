#include "app/cli/console.h"

#include <iostream>

namespace fp::cli {
namespace {

constexpr std::string_view programName = "fabricplan-cli";

/// Describes an edit as the user would make it in the design file.
Message editText(const Edit& edit) {
    const std::string value = valueText(edit.value, {.thousands = ""});
    if (value.empty()) {
        return Message::tr("remove %1").with(edit.where.path());
    }
    return Message::plain("%1 = %2").with(edit.where.path(), value);
}

Message fixText(const Fix& fix) {
    if (fix.edits.empty()) {
        return Message::tr("fix: %1").with(fix.label);
    }
    std::vector<Message> edits;
    for (const Edit& edit : fix.edits) {
        edits.push_back(editText(edit));
    }
    return Message::tr("fix: %1: %2").with(fix.label, edits);
}

} // namespace

ExitStatus print(const std::string& text) {
    std::cout << text;
    if (!std::cout.flush()) {
        return fail(Message::tr("The result cannot be written to standard output."));
    }
    return ExitStatus::Done;
}

std::string consoleText(const Report& report, const FormatOptions& formatOptions) {
    return reportText(report, formatOptions).substr(1);
}

ExitStatus fail(const Message& error, ExitStatus status) {
    std::cerr << programName << ": " << error.render() << '\n';
    return status;
}

void printDiagnostic(std::string_view source, Severity severity, const Message& message) {
    std::cerr << source << ": " << idOf(severity) << ": " << message.render() << '\n';
}

void printWarning(const Message& message) {
    printDiagnostic(programName, Severity::Warning, message);
}

void printFindings(std::span<const Finding> findings, const std::string& path, const FormatOptions& formatOptions,
                   Notes notes) {
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Note && notes == Notes::Omit) {
            continue;
        }
        std::cerr << describe(finding, path, formatOptions) << '\n';
        for (const Fix& fix : finding.fixes) {
            std::cerr << "  " << fixText(fix).render(formatOptions) << '\n';
        }
    }
}

} // namespace fp::cli
