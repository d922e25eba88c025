#include "core/search/input_sweep.h"

#include "core/design/field.h"
#include "core/plan/names.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace fp {
namespace {

std::vector<std::string> ownersOf(const Design& design, Scope scope) {
    std::vector<std::string> names;
    if (scope == Scope::Group) {
        std::ranges::transform(design.groups, std::back_inserter(names), &NodeGroup::name);
    } else if (scope == Scope::Fabric) {
        std::ranges::transform(design.fabrics, std::back_inserter(names), &Fabric::name);
    } else {
        names.emplace_back();
    }
    return names;
}

Count mainOwnerOf(const Design& design, Scope scope) {
    return scope == Scope::Fabric  ? design.mainFabric().index()
           : scope == Scope::Group ? design.mainGroup(design.mainFabric()).index()
                                   : 0;
}

Result<FieldRef> placeIn(const Design& design, const SweptInput& input) {
    const FieldInfo& info = infoOf(input.where.field);
    const std::vector<std::string> owners = ownersOf(design, info.scope);
    FieldRef where = input.where;
    where.owner =
        input.ofMain ? mainOwnerOf(design, info.scope) : std::ranges::find(owners, input.owner) - owners.begin();
    if (where.owner >= std::ssize(owners)) {
        return Message::tr("This option has no %1.").with(inQuotes(input.owner));
    }
    const Family* family = info.scope == Scope::Fabric
                               ? findById(families(), design.fabrics[FabricId(where.owner)].topology.family)
                               : nullptr;
    if (family != nullptr && !family->reads(where.field)) {
        return Message::tr("%1 does not apply to this topology.").with(info.label);
    }
    if (const Fabric* fabric = family != nullptr ? &design.fabrics[FabricId(where.owner)] : nullptr;
        fabric != nullptr && fabric->leafModel &&
        (where.field == Field::SwitchRadix || where.field == Field::SpineRadix)) {
        return Message::tr("%1 does not apply to a switch of the catalog.").with(info.label);
    }
    return where;
}

Result<double> figureAt(Design design, const Catalog& catalog, const InputSweep& request, const FieldValue& value,
                        const JobContext& context) {
    const auto where = placeIn(design, request.input);
    if (!where) {
        return where.error();
    }
    apply(design, {*where, value});
    const auto plan = makePlan(design, catalog, context);
    if (!plan) {
        return plan.error().message;
    }
    const FabricId fabric = infoOf(where->field).scope == Scope::Fabric ? FabricId(where->owner) : design.mainFabric();
    const auto rating =
        takesAnalysis(request.figure) ? Rater(request.basis).rate(*plan, fabric, context) : countsOf(*plan, fabric);
    if (!rating) {
        return rating.error();
    }
    return valueOf(*rating, request.figure);
}

} // namespace

SweptInput SweptInput::of(const Design& design, FieldRef where) {
    return {where, ownersOf(design, infoOf(where.field).scope)[where.owner],
            where.owner == mainOwnerOf(design, infoOf(where.field).scope)};
}

std::vector<FieldRef> numericInputsOf(const Design& design) {
    std::vector<FieldRef> inputs;
    for (const Scope scope : {Scope::Group, Scope::Fabric, Scope::Design}) {
        for (const FieldInfo& info : fieldTable()) {
            const FieldType type = info.access.type;
            if (info.scope == scope &&
                (type == FieldType::Whole || type == FieldType::Decimal || type == FieldType::Ratio)) {
                std::ranges::copy(instancesOf(info, design), std::back_inserter(inputs));
            }
        }
    }
    return inputs;
}

Result<FieldRef> numericInputNamed(const Design& design, std::string_view path) {
    std::vector<std::string> paths;
    std::optional<FieldRef> byEnd;
    for (const FieldRef where : numericInputsOf(design)) {
        const FieldInfo& info = infoOf(where.field);
        if (sameKeyword(paths.emplace_back(where.path()), path)) {
            return where;
        }
        const Count main = mainOwnerOf(design, info.scope);
        const bool named = sameKeyword(info.key, path) || sameKeyword(info.key.substr(info.key.rfind('.') + 1), path) ||
                           (where.field == Field::NodeCount && sameKeyword(path, "nodes"));
        byEnd = !byEnd && named && where.owner == main ? where : byEnd;
    }
    if (byEnd) {
        return *byEnd;
    }
    const auto nearest = nearestKeyword(path, paths);
    return Message::tr("%1 is no numeric setting of this design. Write its path in the file, such as %2.")
        .with(inQuotes(path), nearest.value_or(paths.front()));
}

Result<FieldValue> parseSweptValue(Field field, std::string_view text, DecimalMark mark) {
    auto value = parseValue(field, text, mark);
    if (value && std::holds_alternative<Auto>(*value)) {
        return Message::tr("A sweep needs a number here.");
    }
    const Range& range = infoOf(field).range;
    if (value && !std::holds_alternative<Ratio>(*value) &&
        (numberIn(*value) < range.least || numberIn(*value) > range.most)) {
        return Message::tr("%1 is not from %2 to %3.").with(numberIn(*value), range.least, range.most);
    }
    return value;
}

double numberIn(const FieldValue& value) {
    if (const auto* count = std::get_if<Count>(&value)) {
        return static_cast<double>(*count);
    }
    if (const auto* ratio = std::get_if<Ratio>(&value)) {
        return ratio->value();
    }
    return std::holds_alternative<double>(value) ? std::get<double>(value) : 0;
}

Result<std::vector<FieldValue>> valuesBetween(Field field, double from, double to, Count points) {
    if (points < 2 || points > maxSweepPoints) {
        return Message::tr("A sweep takes from 2 to %1 points, not %2.").with(maxSweepPoints, points);
    }
    if (from >= to) {
        return Message::tr("The sweep must end above its start, and %2 is not above %1.").with(from, to);
    }
    constexpr Count grain = 1000;
    const FieldType type = infoOf(field).access.type;
    std::vector<FieldValue> values;
    for (Count point = 0; point < points; ++point) {
        const double number = from + ((to - from) * quotient(point, points - 1));
        const FieldValue value = type == FieldType::Whole ? FieldValue(Count{std::llround(number)})
                                 : type == FieldType::Ratio
                                     ? Ratio(std::max<Count>(1, std::llround(number * grain)), grain)
                                 : field == Field::NodeHeight ? FieldValue(Height::fromUnits(number).units())
                                                              : FieldValue(std::round(number * 1e6) / 1e6);
        if (values.empty() || values.back() != value) {
            values.push_back(value);
        }
    }
    return values;
}

std::vector<SweepCurve> sweep(std::span<const NamedDesign> designs, const Catalog& catalog, const InputSweep& request,
                              const JobContext& context) {
    std::vector<SweepCurve> curves;
    for (const auto& [name, design] : designs) {
        SweepCurve& curve = curves.emplace_back(SweepCurve{name.empty() ? designTitle(design).render() : name});
        for (const FieldValue& value : request.values) {
            curve.points.push_back({value, Message()});
        }
    }

    const Count each = std::ssize(request.values);
    forEachOnThreads(std::ssize(designs) * each, 0, context, [&](Count item) {
        SweepPoint& point = curves[item / each].points[item % each];
        point.figure = figureAt(designs[item / each].design, catalog, request, point.input, {context.stop});
    });
    return curves;
}

} // namespace fp
