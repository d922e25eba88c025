#include "app/cli/designs.h"
#include "core/export/tables/sweep_csv.h"

#include <algorithm>

namespace fp::cli {
namespace {

Result<std::vector<FieldValue>> valuesOf(const SweepArguments& arguments, Field field) {
    const bool listed = !arguments.values.empty();
    if (!listed && !(arguments.from && arguments.to)) {
        return Message::tr("Give the range with --from and --to, or the points with --values.");
    }
    std::vector<FieldValue> values;
    for (const std::string& typed :
         listed ? arguments.values : Words{arguments.from.value_or(""), arguments.to.value_or("")}) {
        const auto value = parseSweptValue(field, typed, DecimalMark::Unknown);
        if (!value) {
            return Message::plain("%1: %2").with(arguments.input, value.error());
        }
        values.push_back(*value);
    }
    return listed ? values : valuesBetween(field, numberIn(values[0]), numberIn(values[1]), arguments.points);
}

Result<InputSweep> requestOf(const SweepArguments& arguments, const Design& design) {
    const auto basis = basisOf(arguments.rating);
    const auto where = basis ? numericInputNamed(design, arguments.input) : basis.error();
    const auto values = where ? valuesOf(arguments, where->field) : where.error();
    if (!values) {
        return values.error();
    }
    InputSweep request{SweptInput::of(design, *where), *values, Figure::Cost, *basis};
    for (const auto& problem : {readChoice("--figure", arguments.figure, request.figure),
                                problemWithOutput(arguments.files, arguments.output)}) {
        if (problem) {
            return *problem;
        }
    }
    return request;
}

} // namespace

ExitStatus runSweep(const SweepArguments& arguments) {
    const auto designs = designsOf(arguments);
    if (!designs) {
        return designs.error();
    }
    const auto request = requestOf(arguments, designs->front().design);
    if (!request) {
        return complain(request.error());
    }
    const std::vector<SweepCurve> curves = sweep(*designs, builtInCatalog(), *request);
    if (const Status written = writeSweepCsv(*request, curves, arguments.csv, arguments.output); !written) {
        return complain(written.error());
    }
    const bool any = std::ranges::any_of(curves, [](const SweepCurve& curve) {
        return std::ranges::any_of(curve.points,
                                   [](const SweepPoint& point) { return static_cast<bool>(point.figure); });
    });
    if (!any) {
        complain(Message::tr("No point can be built: %1").with(curves.front().points.front().figure.error()));
    }
    return any ? ExitStatus::Done : ExitStatus::CannotBuild;
}

} // namespace fp::cli
