#pragma once

#include "core/design/finding.h"
#include "core/report/report.h"

#include <span>

/// Results go to standard output. Errors, warnings and findings go to standard error.
namespace fp::cli {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    Failed = 1,   ///< The design cannot be built, or a check has failed.
    BadUsage = 2, ///< An argument is invalid, or a file cannot be read or written.
};

/// Prints a result. If standard output cannot be written, it reports that and returns `BadUsage`.
ExitStatus print(const std::string& text);

/// Returns the text of a report without the blank line that precedes its first section.
std::string consoleText(const Report& report, const FormatOptions& formatOptions = {});

/// Prints an error and returns `status`, so that a command can end with `return fail(...)`.
ExitStatus fail(const Message& error, ExitStatus status = ExitStatus::BadUsage);

/// Prints a line of the form "source: severity: message". The source is a file's path or the program's name.
void printDiagnostic(std::string_view source, Severity severity, const Message& message);
void printWarning(const Message& message);

enum class Notes : std::uint8_t { Omit, Include };

/// Prints the findings about the design file at `path`. Each fix is followed by the edits that would apply it.
void printFindings(std::span<const Finding> findings, const std::string& path, const FormatOptions& formatOptions,
                   Notes notes);

} // namespace fp::cli
