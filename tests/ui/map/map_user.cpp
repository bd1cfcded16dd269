#include "tests/ui/map/map_user.h"

#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QTest>

namespace tiffin::test {

MapUser::MapUser(const CitySettings& settings, std::shared_ptr<const geo::StreetMap> streets)
    : town(settings, std::move(streets)), map(town.client(), selection)
{
    ui::applyTheme(ui::ThemeKind::Dark);
    QObject::connect(&map, &ui::MapView::ordersDropped,
                     [this](const auto& orders, CourierId courier) { drops.push_back({orders, courier}); });
    map.resize(900, 600);
    map.show();
    look();
}

void MapUser::look()
{
    town.settle();
    if (!QTest::qWaitFor([this] { return map.isSettled(); }, 30'000))
        throw std::runtime_error("The map never came to rest.");
}

bool MapUser::seesAt(geo::Point point, const QColor& colour)
{
    const auto patch = map.grab({pixelOf(point) - QPoint(6, 6), QSize(13, 13)}).toImage();
    for (int y = 0; y < patch.height(); ++y) {
        for (int x = 0; x < patch.width(); ++x) {
            if (patch.pixel(x, y) == colour.rgb())
                return true;
        }
    }
    return false;
}

QStringList MapUser::cardAt(QPoint pixel)
{
    moveTo(pixel, Qt::NoButton);
    const auto* card = map.findChild<QWidget*>("hoverCard");
    return card->isVisible() ? card->accessibleDescription().split('\n') : QStringList();
}

void MapUser::click(QPoint pixel, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&map, Qt::LeftButton, modifiers, pixel);
    look();
}

void MapUser::press(Qt::Key key)
{
    QTest::keyClick(&map, key);
    look();
}

void MapUser::tap(const QString& button)
{
    QTest::mouseClick(map.findChild<QAbstractButton*>(button), Qt::LeftButton);
    look();
}

void MapUser::roll(QPoint pixel, int notches)
{
    QWheelEvent wheel(pixel, map.mapToGlobal(pixel), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(&map, &wheel);
    look();
}

void MapUser::pull(QPoint from, QPoint to)
{
    QTest::mousePress(&map, Qt::LeftButton, {}, from);
    moveTo((from + to) / 2, Qt::LeftButton);
    moveTo(to, Qt::LeftButton);
    look();
}

void MapUser::letGo(QPoint pixel)
{
    QTest::mouseRelease(&map, Qt::LeftButton, {}, pixel);
    look();
}

bool MapUser::dropFromOutside(const QMimeData& drag, QPoint pixel)
{
    QDragEnterEvent enter({1, 300}, Qt::MoveAction, &drag, Qt::LeftButton, {});
    QDragMoveEvent move(pixel, Qt::MoveAction, &drag, Qt::LeftButton, {});
    QDropEvent drop(pixel, Qt::MoveAction, &drag, Qt::NoButton, {});
    QCoreApplication::sendEvent(&map, &enter);
    if (!enter.isAccepted())
        return false;
    QCoreApplication::sendEvent(&map, &move);
    QCoreApplication::sendEvent(&map, &drop);
    look();
    return drop.isAccepted();
}

void MapUser::moveTo(QPoint pixel, Qt::MouseButtons held)
{
    QMouseEvent move(QEvent::MouseMove, pixel, map.mapToGlobal(pixel), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&map, &move);
}

} // namespace tiffin::test
