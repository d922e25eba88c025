#include "core/export/tables/labels.h"

#include "core/io/csv_writer.h"
#include "core/plan/cables.h"

#include <fmt/format.h>

namespace fp {

void forEachLabel(const Plan& plan, const ExportOptions& options, const std::function<bool(const Label&)>& visit) {
    constexpr Count cablesPerReport = 1024;
    const Count all = plan.cabling.cables();
    Count done = 0;
    forEachInstalledCable(plan, [&](const InstalledCable& cable) {
        if (done++ % cablesPerReport == 0 && !options.context.reportProgress(quotient(done, all))) {
            return false;
        }
        if (!options.includes(cable.part->fabric)) {
            return true;
        }
        const std::string name = nameOf(plan, cable);
        const InstalledEnds ends = endsOf(plan, cable);
        for (std::size_t leg = 0; leg < ends.a.size(); ++leg) {
            const bool split = !ends.legs.empty();
            const Count number = split ? ends.legs[leg].first : static_cast<Count>(leg) + 1;
            if (!visit({name,
                        !split && ends.a.size() == 1 ? "A" : fmt::format("A{}", number),
                        ends.a[leg],
                        {split ? &ends.legs[leg].second : &ends.b, 1},
                        cable.part})) {
                return false;
            }
        }
        return visit({name, "B", ends.b, ends.a, cable.part});
    });
}

Status labelsCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    CsvWriter csv(options.csv, sink, {"cable", "end", "here", "far", "fabric", "part", "length_m"});
    forEachLabel(plan, options, [&](const Label& label) {
        csv.text(label.cable).text(label.end).text(label.here).text(fmt::format("{}", fmt::join(label.far, ", ")));
        csv.text(plan.design().fabrics[label.part->fabric].name).text(label.part->part.id);
        return csv.number(label.part->length.value_or(Length()).units()).endRow();
    });
    csv.flush();
    return options.context.stop.stop_requested() ? Status(exportCanceled()) : Done();
}

} // namespace fp
