#include "app/cli/commands.h"
#include "core/advice/advice.h"
#include "core/design/options.h"
#include "core/editing/saved_design.h"
#include "core/report/plan_report.h"

#include <algorithm>
#include <iostream>

namespace fp::cli {
namespace {

using State = PriceRow::State;

void report(const std::string& file, const char* severity, const Message& message) {
    std::cerr << file << ": " << severity << ": " << message.render() << '\n';
}

/// The preview that the window shows, as lines. False if a price for the bill cannot be read.
bool preview(const PriceList& list, const std::string& file) {
    constexpr Count maxNamed = 20;
    bool usable = true;
    Count others = 0;
    for (const PriceRow& row : list.rows) {
        const bool fatal = row.state == State::Refused && row.onBom;
        const Message remark = row.state == State::Unmatched ? Message::tr("No such part is known.") : row.remark;
        if (!remark.empty() && (row.onBom || ++others <= maxNamed)) {
            report(file,
                   fatal                         ? "error"
                   : row.state <= State::NoPrice ? "warning"
                                                 : "info",
                   Message::plain("%1, %2: %3").with(row.place(), inQuotes(row.code), remark));
        }
        usable = usable && !fatal;
    }
    if (others > maxNamed) {
        report(file, "info",
               Message::tr("%1 more rows that are not for this bill are left out here.").with(others - maxNamed));
    }
    report(file, "info", list.summary());
    if (usable && !list.stillPlaceholders.empty()) {
        std::vector<Message> parts;
        std::ranges::transform(list.stillPlaceholders, std::back_inserter(parts), Message::of<std::string>);
        report(file, "info", Message::tr("Still placeholders: %1.").with(parts));
    }
    return usable;
}

Result<PriceListOptions> listOptionsOf(const PriceArguments& prices) {
    PriceListOptions options = prices.options;
    if (!prices.discounts.empty()) {
        options.discounts = prices.discounts == "apply" ? ListDiscounts::Apply : ListDiscounts::Ignore;
    }
    options.currency = upperCase(options.currency);
    const bool isCode = options.currency.size() == 3 && std::ranges::all_of(options.currency, [](char letter) {
                            return letter >= 'A' && letter <= 'Z';
                        });
    if (!options.currency.empty() && !isCode) {
        return Message::tr("%1 is not a currency. Write its three-letter code, such as USD or EUR.")
            .with(inQuotes(options.currency));
    }
    return options;
}

Result<Design> priced(const Design& design, const Plan& plan, const PriceArguments& prices, Planned& planned) {
    const auto options = listOptionsOf(prices);
    const auto sheets = options ? loadPriceSheets(prices.file, *options) : options.error();
    auto list = sheets ? matchPrices(*sheets, plan, *options) : sheets.error();
    if (!list) {
        return list.error();
    }
    if (!preview(*list, prices.file)) {
        return Message::tr("No price was applied. Correct those rows; for numbers such as 1.234, --decimal-mark says "
                           "how they are written, and --list-discounts says what to do with discounts.");
    }
    if (prices.rate && !changesCurrency(plan, *list)) {
        return Message::tr(
            "--exchange-rate is for a list that puts the quote into another currency, and this one does not.");
    }
    planned.prices = std::move(*list);
    auto result = withPrices(design, plan, *planned.prices, prices.rate);
    if (!result && changesCurrency(plan, *planned.prices)) {
        report(prices.file, "info",
               Message::tr("--list-currency names a list's currency, and --exchange-rate gives its rate."));
    }
    return result;
}

} // namespace

ExitStatus complain(const Message& message) {
    std::cerr << "fabricplan-cli: " << message.render() << '\n';
    return ExitStatus::BadUsage;
}

OutputRules outputRulesFor(const InputArguments& input, bool overwrite) {
    return {.inputs = {input.design, input.prices.file}, .overwrite = overwrite, .warn = [](const Message& message) {
                report("fabricplan-cli", "warning", message);
            }};
}

Result<FabricId> fabricNamed(const Design& design, const std::optional<std::string>& name) {
    if (!name) {
        return FabricId();
    }
    std::vector<std::string> names;
    for (const FabricId id : design.fabrics.ids()) {
        if (sameKeyword(names.emplace_back(design.fabrics[id].name), *name)) {
            return id;
        }
    }
    return Message::plain("--fabric: %1").with(notOneOf(*name, names));
}

ExitStatus print(const std::string& text) {
    return (std::cout << text).flush() ? ExitStatus::Done : complain(Message::tr("Cannot write to standard output."));
}

Result<Scenario> scenarioOf(const ScenarioArguments& arguments) {
    Scenario scenario;
    for (const auto& problem : {readChoice("--traffic", arguments.traffic, scenario.pattern),
                                readChoice("--routing", arguments.routing, scenario.routing.rule)}) {
        if (problem) {
            return *problem;
        }
    }
    return scenario;
}

Planned planFile(const InputArguments& input) {
    const PriceArguments& prices = input.prices;
    auto file = loadDesign(input.design);
    if (!file) {
        return {.findings = {file.error()},
                .status =
                    file.error().code == FindingCode::UnreadableFile ? ExitStatus::BadUsage : ExitStatus::CannotBuild};
    }
    const auto option = input.option ? optionNamed(file->design, *input.option) : file->design.currentOption;
    if (!option) {
        return {.findings = {{.code = FindingCode::BadOption,
                              .message = Message::plain("--option: %1").with(option.error())}},
                .status = ExitStatus::BadUsage};
    }
    file->switchTo(*option);
    Planned planned{.design = file->design, .findings = file->warnings};
    auto plan = makeAdvisedPlan(planned.design, builtInCatalog());
    if (const auto change = plan ? changeSinceSaving(*file, *plan) : std::nullopt) {
        planned.findings.push_back(*change);
    }
    if (plan && !prices.file.empty()) {
        auto design = priced(planned.design, *plan, prices, planned);
        if (!design) {
            planned.findings.push_back({.code = FindingCode::BadPriceList,
                                        .message = Message::plain("%1: %2").with(prices.file, design.error())});
            planned.status = ExitStatus::BadUsage;
            return planned;
        }
        planned.design = std::move(*design);
        plan = makeAdvisedPlan(planned.design, builtInCatalog());
    }
    if (!plan) {
        planned.findings.push_back(file->located(plan.error()));
        planned.status = ExitStatus::CannotBuild;
        return planned;
    }
    for (const Finding& finding : plan->findings) {
        planned.findings.push_back(file->located(finding));
    }
    planned.plan = std::move(*plan);
    return planned;
}

void printFindings(const Planned& planned, const std::string& path, bool withNotes) {
    const FormatOptions formatOptions{.currency = planned.design.quote.currency};
    for (const Finding& finding : planned.findings) {
        if (finding.severity == Severity::Note && !withNotes) {
            continue;
        }
        std::cerr << describe(finding, path, formatOptions) << '\n';
        for (const Fix& fix : finding.fixes) {
            std::cerr << "  fix: " << fix.label.render(formatOptions);
            for (const Edit& edit : fix.edits) {
                const std::string value = valueText(edit.value, {.thousands = ""});
                std::cerr << (&edit == fix.edits.data() ? ": " : ", ")
                          << (value.empty() ? "remove " + edit.where.path() : edit.where.path() + " = " + value);
            }
            std::cerr << '\n';
        }
    }
}

Planned planAndReport(const InputArguments& input, bool json) {
    Planned planned = planFile(input);
    printFindings(planned, input.design, false);
    std::cout << (json && !planned.plan ? errorJson(planned.findings) : "");
    return planned;
}

} // namespace fp::cli
