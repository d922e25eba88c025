#include "app/cli/check_commands.h"
#include "app/cli/designs.h"
#include "app/cli/surroundings.h"
#include "core/report/discovery_report.h"
#include "ui/drawing/discovered_drawing.h"
#include "ui/report/picture_formats.h"
#include "ui/support/display.h"

namespace fp::cli {
namespace {

Status draw(const InspectArguments& arguments, std::shared_ptr<const ui::DiscoveredFabric> fabric) {
    const std::string suffix = upperCase(std::filesystem::path(arguments.picture).extension().string());
    for (const ui::PictureFormat& format : ui::pictureFormats()) {
        if (suffix == "." + upperCase(format.suffix)) {
            const Headless headless;
            const QString title = ui::qs(std::filesystem::path(arguments.dump).filename().string());
            return ui::savePicture(ui::pictureOf(title, ui::discoveredDrawing(std::move(fabric)), ui::Display()),
                                   format, arguments.picture);
        }
    }
    return Message::tr("--picture takes a file that ends in .png, .svg or .pdf.");
}

} // namespace

ExitStatus runInspect(const InspectArguments& arguments) {
    auto dump = loadDump(arguments.dump);
    if (const auto problem = dump ? problemWithOutput({arguments.dump}, arguments.picture) : dump.error()) {
        return complain(*problem);
    }
    Inspection inspection = inspect(*dump);
    const auto fabric =
        std::make_shared<const ui::DiscoveredFabric>(ui::DiscoveredFabric{std::move(*dump), std::move(inspection)});
    if (const Status drawn = arguments.picture.empty() ? Done() : draw(arguments, fabric); !drawn) {
        return complain(drawn.error());
    }
    return print(arguments.json ? inspectionJson(fabric->dump, fabric->inspection)
                                : reportText(inspectionReport(fabric->dump, fabric->inspection)).substr(1));
}

} // namespace fp::cli
