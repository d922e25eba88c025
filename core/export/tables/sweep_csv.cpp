#include "core/export/tables/sweep_csv.h"

#include <cmath>

namespace fp {

Status writeSweepCsv(const InputSweep& request, std::span<const SweepCurve> curves, const CsvStyle& style,
                     const std::filesystem::path& path) {
    return writeFile(path, [&](const ByteSink& sink) -> Status {
        CsvWriter csv(style, sink, {"option", "input", "value", "figure", "result", "problem"});
        for (const SweepCurve& curve : curves) {
            for (const SweepPoint& point : curve.points) {
                csv.text(curve.option).text(request.input.where.path()).number(numericValueOf(point.input));
                csv.text(idOf(request.figure));
                if (point.figure) {
                    csv.number(std::round(*point.figure * 1e6) / 1e6).blank();
                } else {
                    csv.blank().text(point.figure.error().render());
                }
                csv.endRow();
            }
        }
        csv.flush();
        return Done();
    });
}

} // namespace fp
