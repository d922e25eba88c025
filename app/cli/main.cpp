// The only file that includes CLI11, which is slow to compile.

#include "app/cli/analysis_commands.h"
#include "app/cli/check_commands.h"
#include "app/cli/search_commands.h"
#include "app/cli/simulate_command.h"
#include "core/search/figures.h"
#include "core/support/version.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <csignal>

namespace {

using namespace fp::cli;

constexpr const char* overwriteHelp = "In a folder, also replace files that were edited or that no export wrote";

std::string among(std::span<const fp::Choice> choices) {
    return fmt::format("One of: {}", fmt::join(fp::idsOf(choices), ", "));
}

void describeInput(CLI::App& command, InputArguments& input) {
    PriceArguments& prices = input.prices;
    command.add_option("DESIGN", input.design, "The design file")->required();
    command.add_option("--option", input.option, "Take this of the design's options, not its current one");
    CLI::Option* list = command.add_option("--prices", prices.file, "Apply a price list, CSV or XLSX");
    command.add_option("--part-column", prices.options.partColumn, "The list's column of parts: a heading, or letters")
        ->needs(list);
    command.add_option("--price-column", prices.options.priceColumn, "The list's column of unit prices")->needs(list);
    command
        .add_option_function<std::string>(
            "--decimal-mark",
            [&](const std::string& mark) {
                prices.options.mark = mark == "comma" ? fp::DecimalMark::Comma : fp::DecimalMark::Point;
            },
            "How the list writes decimals, where its prices do not show it")
        ->transform(CLI::IsMember({"point", "comma"}, CLI::ignore_case))
        ->needs(list);
    command
        .add_option("--exchange-rate", prices.rate, "For a list in another currency: what one US dollar costs in it")
        ->needs(list);
    command
        .add_option("--list-currency", prices.options.currency,
                    "The list's currency, such as CNY, where it does not show it")
        ->needs(list);
    command
        .add_option("--list-discounts", prices.discounts,
                    "What to do with the list's column of discounts, where that is in doubt")
        ->transform(CLI::IsMember({"apply", "ignore"}, CLI::ignore_case))
        ->needs(list);
}

CLI::Option* describeOutput(CLI::App& command, std::string& output,
                            const char* help = "The file to write or replace, or - for standard output") {
    return command.add_option("-o,--output", output, help)->transform([](const std::string& path) {
        return path == "-" ? std::string("/dev/stdout") : path;
    });
}

CLI::Option* describeHiding(CLI::App& command, fp::Hidden& hidden) {
    return command
        .add_option_function<std::string>(
            "--hide",
            [&](const std::string& what) { hidden = what == "prices" ? fp::Hidden::Prices : fp::Hidden::Discounts; },
            "A copy for the customer")
        ->transform(CLI::IsMember({"discounts", "prices"}, CLI::ignore_case));
}

void describeCsv(CLI::App& command, fp::CsvStyle& csv) {
    command.add_flag_callback("--semicolons", [&] { csv.delimiter = ';'; }, "CSV: semicolons between columns");
    command.add_flag("--decimal-comma", csv.decimalComma, "CSV: write 1,5 for 1.5");
    command.add_flag("--byte-order-mark", csv.byteOrderMark, "CSV: start with a byte-order mark, for Excel");
}

void describeSeed(CLI::App& command, std::uint64_t& seed, const std::string& help) {
    command.add_option("--seed", seed, help)
        ->check(CLI::Range(std::int64_t{0}, std::numeric_limits<std::int64_t>::max()))
        ->capture_default_str();
}

void describeScenario(CLI::App& command, ScenarioArguments& scenario) {
    command.add_option("--traffic", scenario.traffic, among(fp::choices<fp::Pattern>()))->capture_default_str();
    command.add_option("--routing", scenario.routing, among(fp::choices<fp::RoutingRule>()))->capture_default_str();
}

void describeRating(CLI::App& command, RatingArguments& rating) {
    command
        .add_option("--traffic", rating.traffic,
                    fmt::format("What throughput is rated under. One of: {}", fmt::join(ratedTrafficIds(), ", ")))
        ->capture_default_str();
    command.add_option("--routing", rating.routing, fmt::format("One of: {}", fmt::join(ratedRoutingIds(), ", ")))
        ->capture_default_str();
}

void describeExport(CLI::App& command, ExportArguments& arguments) {
    describeInput(command, arguments);
    command.add_option("--format", arguments.format, fmt::format("One of: {}", fmt::join(exportFormatIds(), ", ")))
        ->required();
    describeOutput(command, arguments.output)->required();
    describeHiding(command, arguments.hidden);
    command.add_option("--fabric", arguments.fabric, "Export this fabric only");
    command.add_option("--language", arguments.language, "Of workbooks, pictures and PDF files. One of: en, de, zh_CN");
    command.add_option("--view", arguments.view, "For a picture: floor (the default), racks, topology or cost");
    command.add_option("--row", arguments.row, "For the racks view: which row");
    command
        .add_option_function<std::string>(
            "--paper",
            [&](const std::string& paper) { arguments.paper = paper == "letter" ? fp::Paper::Letter : fp::Paper::A4; },
            "For the proposal and the labels; a4 by default")
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
    describeCsv(command, arguments.csv);
    command.add_option("--skip", arguments.skipped, "For all: the formats to leave out, with commas between")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_flag("--overwrite", arguments.overwrite, overwriteHelp);
}

void describeGoal(CLI::App& command, GoalArguments& goal) {
    command.add_option("--target", goal.target, "The ratio to count extra uplinks for")->capture_default_str();
    command.add_option("--utilization", goal.utilization, "How full the uplinks may run")->capture_default_str();
}

void describeAnalyze(CLI::App& command, AnalyzeArguments& arguments) {
    describeInput(command, arguments);
    command.add_option("--fabric", arguments.fabric, "Analyse this fabric only");
    describeScenario(command, arguments.scenario);
    command.add_option("--flows", arguments.flows, "For ecmp: the flows a host")->capture_default_str();
    describeSeed(command, arguments.seed, "For hashes, permutations and random failures");
    describeGoal(command, arguments.goal);
    command.add_option("--message-bytes", arguments.messageBytes, "The message whose latency is given")
        ->capture_default_str();
    command.add_option("--job-nodes", arguments.jobNodes, "The nodes in a collective; all by default");
    command.add_flag("--scattered", arguments.scattered, "Place that job at random, not packed");
    command.add_option("--fail", arguments.failed, "A switch by name or a link by number; may be repeated")
        ->allow_extra_args(false);
    command.add_option("--fail-plane", arguments.failedPlanes, "A plane, from 1; may be repeated")
        ->allow_extra_args(false);
    command.add_option("--fail-links", arguments.failedLinks, "This many links between switches, at random");
    command.add_option("--fail-spines", arguments.failedSpines, "This many switches above the leaves, at random");
    command.add_option("--fail-leaves", arguments.failedLeaves, "This many leaves or routers, at random");
    command.add_flag("--failure-curve", arguments.curve, "Add throughput against the share of failed links");
    CLI::Option* price = command.add_option("--hour-price", arguments.hourPrice,
                                            "Of an accelerator: adds other ratios, and the cost of waiting");
    command.add_option("--communicating", arguments.communicating, "The share of a step spent so")
        ->capture_default_str()
        ->needs(price);
    command.add_option("--years", arguments.years, "The cluster's life")->capture_default_str()->needs(price);
    command
        .add_option("--ratios-traffic", arguments.ratios.traffic,
                    "What the other ratios are rated under: worst, or a pattern of --traffic")
        ->capture_default_str()
        ->needs(price);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeSimulate(CLI::App& command, SimulateArguments& arguments) {
    const auto count = [&](const char* flag, auto& value, fp::Count most, const char* help) {
        return command.add_option(flag, value, help)->check(CLI::Range(fp::Count{1}, most));
    };
    describeInput(command, arguments);
    command.add_option("--fabric", arguments.fabric, "The fabric to simulate; the main one by default");
    command.add_option("--load", arguments.load,
                       "A share of line rate, such as 0.2 or 20%; without it, the whole curve");
    command.add_option("--traffic", arguments.traffic, among(fp::choices<fp::Pattern>()))->capture_default_str();
    command.add_option("--routing", arguments.routing,
                       "The family's usual one by default. " + among(fp::choices<fp::RoutingRule>()));
    command.add_option("--switching", arguments.switching, among(fp::choices<fp::Switching>()))->capture_default_str();
    count("--vcs", arguments.virtualChannels, fp::maxVirtualChannels,
          "Virtual channels; 4, or twice what the routing needs");
    count("--buffer", arguments.bufferFlits, fp::maxBufferFlits,
          "Flits a virtual channel; 16, and more for a long link's round trip");
    count("--packet", arguments.packetFlits, fp::maxPacketFlits, "Flits a packet")->capture_default_str();
    count("--router-cycles", arguments.routerCycles, fp::maxDelayCycles, "A router's delay")->capture_default_str();
    count("--link-cycles", arguments.linkCycles, fp::maxDelayCycles,
          "One delay for all links, in place of their cables'");
    count("--warm-up", arguments.warmUp, fp::maxRunCycles,
          "Cycles before the measurement; until the run is steady by default");
    count("--cycles", arguments.measured, fp::maxRunCycles, "Cycles of measurement");
    describeSeed(command, arguments.seed, "For traffic and routes");
    command.add_flag("--smaller", arguments.smaller,
                     "If the fabric is too large, simulate a smaller one of the same shape");
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeOversub(CLI::App& command, OversubArguments& arguments) {
    command.add_option("--down", arguments.down, "One plane's downlinks and their Gb/s, such as 32x400")->required();
    command.add_option("--up", arguments.up, "Its uplinks, such as 16x400")->required();
    command.add_option("--planes", arguments.planes, "Planes alike")->capture_default_str();
    command.add_option("--failed", arguments.failed, "Failed uplinks, over all planes")->capture_default_str();
    describeGoal(command, arguments.goal);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeSearch(CLI::App& command, SearchArguments& arguments) {
    const auto list = [&](const char* flag, Words& words, const std::string& help) {
        command.add_option(flag, words, help)
            ->delimiter(',')
            ->allow_extra_args(false)
            ->group("What to vary, as lists with commas");
    };
    const auto limit = [&](const char* flag, std::optional<std::string>& typed, const char* help) {
        command.add_option(flag, typed, help)->group("Limits");
    };
    describeInput(command, arguments);
    command.add_option("--fabric", arguments.fabric, "The fabric to vary; the main one by default");
    list("--families", arguments.families,
         fmt::format("All by default: {}", fmt::join(fp::idsOf(fp::families()), ", ")));
    list("--switches", arguments.switches, "generic, directors, or ids of the catalog; the design's kind by default");
    list("--speeds", arguments.speeds, "The design's by default");
    list("--ratios", arguments.ratios, "What shapes are sized for; 1, 1.25, 1.5, 2, 3, 4 and the design's by default");
    list("--placements", arguments.placements, "All by default: tor, bay, eor, central");
    list("--media", arguments.media, "The design's and auto by default");
    limit("--budget", arguments.budget, "The most that the whole plan may cost, such as 2.5M");
    limit("--worst-ratio", arguments.worstRatio, "End to end, such as 2:1");
    limit("--least-bisection", arguments.minBisection, "In Tb/s");
    limit("--least-throughput", arguments.minThroughput, "A share of line rate, such as 0.5 or 50%");
    limit("--most-hops", arguments.maxHops, "Between switches");
    limit("--power", arguments.power, "Of all fabrics, in kW");
    limit("--racks", arguments.racks, "Compute and network");
    limit("--protocol", arguments.protocol, "infiniband, ethernet or either");
    command.add_flag("--no-single-point", arguments.noSinglePoint, "No failure may cut off another switch's nodes")
        ->group("Limits");
    command.add_option("--grow-to", arguments.growTo, "Plan every design to grow to this many nodes")->group("Limits");
    describeRating(command, arguments.rating);
    command
        .add_option("--against", arguments.against, "What cost is weighed against. " + among(fp::choices<fp::Figure>()))
        ->capture_default_str();
    CLI::Option* adopt =
        command.add_option("--adopt", arguments.adopt, "Save this design of the front, counted from 1");
    adopt->needs(
        describeOutput(command, arguments.output, "The design file that --adopt writes or replaces")->needs(adopt));
    command.add_option("--threads", arguments.threads, "One a core by default")->check(CLI::Range(1, 256));
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeDesigns(CLI::App& command, DesignsArguments& arguments) {
    command.add_option("DESIGN", arguments.files, "One design, for all its options, or several")->required();
    command.add_option("--option", arguments.options, "Take only this option; may be repeated")
        ->allow_extra_args(false);
    describeRating(command, arguments.rating);
}

void describeCompare(CLI::App& command, DesignsArguments& arguments) {
    describeDesigns(command, arguments);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeChanges(CLI::App& command, ChangesArguments& arguments) {
    command.add_option("DESIGN", arguments.files, "One design with options, or the design before and the one after")
        ->required()
        ->expected(1, 2);
    command.add_option("--from", arguments.from, "The option before; the current one by default");
    command.add_option("--to", arguments.to, "The option after; the current one by default");
    CLI::Option* output = describeOutput(command, arguments.output, "Write a workbook with every cable");
    describeHiding(command, arguments.hidden)->needs(output);
    command.add_flag("--json", arguments.json, "Print JSON, with every cable")->excludes(output);
}

void describeSweep(CLI::App& command, SweepArguments& arguments) {
    describeDesigns(command, arguments);
    command
        .add_option("--input", arguments.input,
                    "A numeric setting, such as nodes, oversubscription or fabrics[1].switch.radix")
        ->required();
    CLI::Option* values = command.add_option("--values", arguments.values, "Its values, with commas between")
                              ->delimiter(',')
                              ->allow_extra_args(false);
    command.add_option("--from", arguments.from, "Its first value")->excludes(values);
    command.add_option("--to", arguments.to, "Its last value")->excludes(values);
    command.add_option("--points", arguments.points, "How many, evenly apart")->capture_default_str()->excludes(values);
    command.add_option("--figure", arguments.figure, among(fp::choices<fp::Figure>()))->capture_default_str();
    describeOutput(command, arguments.output, "The CSV file to write; standard output by default");
    describeCsv(command, arguments.csv);
}

void describePlan(CLI::App& command, PlanArguments& arguments) {
    describeInput(command, arguments);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeSave(CLI::App& command, SaveArguments& arguments) {
    describeInput(command, arguments);
    describeOutput(command, arguments.output)->required();
    command.add_flag("--update-catalog", arguments.updateCatalog,
                     "Take the built-in catalog's parts, and print the difference");
}

void describeRoute(CLI::App& command, RouteArguments& arguments) {
    describeInput(command, arguments);
    command.add_option("--fabric", arguments.fabric, "Check this fabric only");
    command.add_option("--keep", arguments.keep, "A folder for OpenSM's log and routing tables");
    command.add_flag("--overwrite", arguments.overwrite, overwriteHelp);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeInspect(CLI::App& command, InspectArguments& arguments) {
    command.add_option("DUMP", arguments.dump, "The output of ibnetdiscover or iblinkinfo")->required();
    command.add_option("--picture", arguments.picture, "Draw the topology into this PNG, SVG or PDF file");
    command.add_flag("--json", arguments.json, "Print JSON");
}

void describeVerify(CLI::App& command, VerifyArguments& arguments) {
    describeInput(command, arguments);
    command.add_option("DUMP", arguments.dump, "The output of ibnetdiscover or iblinkinfo")->required();
    command.add_option("--names", arguments.names, "A map from GUIDs or descriptions to the plan's names");
    command.add_option("--fabric", arguments.fabric, "The dump's fabric; by default the one with most of its switches");
    command.add_flag("--json", arguments.json, "Print JSON");
}

struct Subcommand {
    template <class Arguments>
    Subcommand(CLI::App& program, const char* name, const char* help, void (*describe)(CLI::App&, Arguments&),
               ExitStatus (*carryOut)(const Arguments&))
        : parser(program.add_subcommand(name, help)) {
        const auto arguments = std::make_shared<Arguments>();
        describe(*parser, *arguments);
        run = [arguments, carryOut] { return carryOut(*arguments); };
    }

    CLI::App* parser;
    std::function<ExitStatus()> run;
};

ExitStatus run(int argc, char** argv) {
    CLI::App program("Plans HPC and AI cluster interconnects, port by port.", "fabricplan-cli");
    program.set_version_flag("--version", "fabricplan-cli " + std::string(fp::programVersion()));
    program.require_subcommand(0, 1);
    program.footer("Exit status: 0 done, 1 the design cannot be built or a check fails, 2 bad usage or a file that "
                   "cannot be read or written.");

    const std::vector<Subcommand> subcommands = {
        {program, "plan", "Print a design's counts, bill of materials and findings", describePlan, runPlan},
        {program, "export", "Write a workbook, a proposal, a table, a picture or another tool's files", describeExport,
         runExport},
        {program, "save", "Write the design with the parts and prices that it uses, and its bill", describeSave,
         runSave},
        {program, "analyze", "Print what each fabric delivers, and what failures do to it", describeAnalyze,
         runAnalyze},
        {program, "simulate", "Simulate a fabric flit by flit, for its latency under load", describeSimulate,
         runSimulate},
        {program, "oversub", "Work out one leaf's oversubscription, without a design", describeOversub, runOversub},
        {program, "search", "Find the best designs for the same nodes, and ways to save", describeSearch, runSearch},
        {program, "compare", "Print options or designs side by side", describeCompare, runCompare},
        {program, "changes", "Give the change order between two options or designs", describeChanges, runChanges},
        {program, "sweep", "Write one figure against one input, as CSV", describeSweep, runSweep},
        {program, "route", "Check with OpenSM, in a simulator, that the advised engine routes the plan", describeRoute,
         runRoute},
        {program, "inspect", "Describe a fabric as built, from a dump", describeInspect, runInspect},
        {program, "verify", "List where a fabric as built differs from its design", describeVerify, runVerify},
    };

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadUsage;
    }
    for (const Subcommand& subcommand : subcommands) {
        if (subcommand.parser->parsed()) {
            return subcommand.run();
        }
    }
    std::cerr << program.help();
    return ExitStatus::BadUsage;
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // Past a file-size limit, a write should fail and be reported, not end the program beside a half-written file.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "fabricplan-cli: " << error.what() << '\n';
        return static_cast<int>(ExitStatus::BadUsage);
    }
}
