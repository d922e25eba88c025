#pragma once

#include "core/analysis/failures.h"
#include "core/export/export_options.h"
#include "core/pricing/price_list.h"
#include "core/support/lookup.h"

namespace fp::cli {

enum class ExitStatus : std::uint8_t { Done = 0, CannotBuild = 1, BadUsage = 2 };

struct PriceArguments {
    std::string file; ///< Empty for none.
    PriceListOptions options;
    std::string discounts; ///< "apply", "ignore" or empty.
    std::optional<double> rate;
};

struct InputArguments {
    std::string design;
    std::optional<std::string> option;
    PriceArguments prices;
};

struct ScenarioArguments {
    std::string traffic = "uniform";
    std::string routing = "minimal";
};
Result<Scenario> scenarioOf(const ScenarioArguments& arguments);

template <class Enum>
std::optional<Message> readChoice(const char* flag, const std::string& typed, Enum& value) {
    const auto chosen = enumFromId<Enum>(typed);
    value = chosen.value_or(value);
    return chosen ? std::nullopt
                  : std::optional(Message::plain("%1: %2").with(flag, notOneOf(typed, idsOf(choices<Enum>()))));
}

/// Not valid where no name is given.
Result<FabricId> fabricNamed(const Design& design, const std::optional<std::string>& name);

struct SaveArguments : InputArguments {
    std::string output;
    bool updateCatalog = false;
};

ExitStatus runSave(const SaveArguments& arguments);

struct PlanArguments : InputArguments {
    bool json = false;
};
ExitStatus runPlan(const PlanArguments& arguments);

struct ExportArguments : InputArguments {
    std::string format;
    std::string output;
    std::optional<std::string> fabric;
    std::optional<std::string> view;
    std::optional<Count> row;
    CsvStyle csv;
    Hidden hidden = Hidden::Nothing;
    Paper paper = Paper::A4;
    std::string language = "en";
    std::vector<std::string> skipped;
    bool overwrite = false;
};
ExitStatus runExport(const ExportArguments& arguments);
std::vector<std::string> exportFormatIds();

/// For a command that has read `input`. Its warnings go to standard error.
OutputRules outputRulesFor(const InputArguments& input, bool overwrite);

/// Prints to standard error.
ExitStatus complain(const Message& message);
/// Prints to standard output.
ExitStatus print(const std::string& text);

/// A design file after planning, with every finding tied to its line.
struct Planned {
    Design design; ///< With the prices of the list, if there is one.
    std::optional<Plan> plan;
    std::optional<PriceList> prices;
    std::vector<Finding> findings;
    ExitStatus status = ExitStatus::Done;
};
Planned planFile(const InputArguments& input);
/// The same, and prints the warnings, and with `json` also a refusal as JSON.
Planned planAndReport(const InputArguments& input, bool json);

/// To standard error, each with the edits of its fixes. Notes only if `withNotes`.
void printFindings(const Planned& planned, const std::string& path, bool withNotes);

} // namespace fp::cli
