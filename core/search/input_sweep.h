#pragma once

#include "core/design/options.h"
#include "core/search/figures.h"

namespace fp {

inline constexpr Count maxSweepPoints = 1000;

/// Identifies the numeric setting that a sweep varies in every option of a design.
struct SweptInput {
    FieldRef where;
    std::string owner;  ///< Names the node group or fabric that has the setting.
    bool ofMain = true; ///< If it is true, each option's main group or fabric is used, whatever its name.

    static SweptInput of(const Design& design, FieldRef where);
};

/// Lists every setting of the design that can be swept.
std::vector<FieldRef> numericInputsOf(const Design& design);
/// Finds a setting by its path in the design file. The last part of the path is enough for a setting of the main node
/// group or the main fabric.
Result<FieldRef> numericInputNamed(const Design& design, std::string_view path);

/// Reads a number within the setting's range. It does not accept "auto".
Result<FieldValue> parseSweptValue(Field field, std::string_view text, DecimalMark mark);

/// Returns a value as a plain number, such as 1.5 for the ratio 3:2. A value that is not numeric gives 0.
double numericValueOf(const FieldValue& value);
/// Returns `points` evenly spaced values, including both ends. Values that round to the same setting appear once.
Result<std::vector<FieldValue>> valuesBetween(Field field, double from, double to, Count points);

struct SweepPoint {
    FieldValue input;
    Result<double> figure; ///< The error says why this point cannot be planned.
};

struct SweepCurve {
    std::string option;
    std::vector<SweepPoint> points;
};

struct InputSweep {
    SweptInput input;
    std::vector<FieldValue> values;
    Figure figure = Figure::Cost;
    RatingBasis basis;
};

/// Returns one curve for each design, in which each point is a complete plan. Performance is rated on the fabric whose
/// setting is swept, and otherwise on the main fabric.
std::vector<SweepCurve> sweep(std::span<const NamedDesign> designs, const Catalog& catalog, const InputSweep& request,
                              const JobContext& context = {});

} // namespace fp
