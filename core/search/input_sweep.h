#pragma once

#include "core/design/options.h"
#include "core/search/figures.h"

namespace fp {

inline constexpr Count maxSweepPoints = 1000;

/// A numeric field. The main group or fabric stands for each option's main one, and any other is found by its name.
struct SweptInput {
    FieldRef where;
    std::string owner;
    bool ofMain = true;

    static SweptInput of(const Design& design, FieldRef where);
};

/// Every field of the design that can be swept.
std::vector<FieldRef> numericInputsOf(const Design& design);
/// Takes a path as in a file, or only its end where that can mean the main group's or fabric's.
Result<FieldRef> numericInputNamed(const Design& design, std::string_view path);

/// A number within the field's range, and never "auto".
Result<FieldValue> parseSweptValue(Field field, std::string_view text, DecimalMark mark);

/// A count or a measure as it is, and a ratio as so many to one.
double numberIn(const FieldValue& value);
/// `points` values evenly apart, with both ends. A count takes each whole number once at most.
Result<std::vector<FieldValue>> valuesBetween(Field field, double from, double to, Count points);

struct SweepPoint {
    FieldValue input;
    Result<double> figure; ///< Or why there is no plan.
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

/// Each point is a whole plan. Performance is that of the swept fabric, or else of the main one.
std::vector<SweepCurve> sweep(std::span<const NamedDesign> designs, const Catalog& catalog, const InputSweep& request,
                              const JobContext& context = {});

} // namespace fp
