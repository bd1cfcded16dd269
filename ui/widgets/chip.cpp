#include "ui/widgets/chip.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

namespace {

struct ChipMetrics {
    explicit ChipMetrics(int height)
        : font(fontOf(height * 11 / 20, QFont::DemiBold)),
          icon(height * 12 / 20),
          gap(height / 5),
          margin(height * 3 / 10)
    {
    }

    QFont font;
    int icon;
    int gap;
    int margin;
};

} // namespace

Chip chipOf(Status status)
{
    const auto word = Wording::of(status);
    switch (status) {
    case Status::Placed:
        return {word, Icon::Bell, Tone::Neutral};
    case Status::Accepted:
        return {word, Icon::Check, Tone::Neutral};
    case Status::Preparing:
        return {word, Icon::Flame, Tone::Info};
    case Status::Ready:
        return {word, Icon::Bag, Tone::Good};
    case Status::PickedUp:
        return {word, Icon::ArrowRight, Tone::Accent};
    case Status::Delivered:
        return {word, Icon::CheckCircle, Tone::Good};
    case Status::Rejected:
        return {word, Icon::Slash, Tone::Danger};
    case Status::Cancelled:
        return {word, Icon::CloseCircle, Tone::Danger};
    case Status::Failed:
        return {word, Icon::Alert, Tone::Danger};
    }
    return {};
}

Chip chipOf(Attention attention)
{
    const auto word = Wording::of(attention);
    switch (attention) {
    case Attention::None:
        break;
    case Attention::KitchenBehind:
        return {word, Icon::Pot, Tone::Warning};
    case Attention::Unaccepted:
        return {word, Icon::Bell, Tone::Warning};
    case Attention::Late:
        return {word, Icon::Clock, Tone::Warning};
    case Attention::OnHold:
        return {word, Icon::Pause, Tone::Warning};
    case Attention::OffRoute:
        return {word, Icon::Route, Tone::Warning};
    case Attention::Stationary:
        return {word, Icon::Hourglass, Tone::Warning};
    case Attention::CourierSilent:
        return {word, Icon::SignalOff, Tone::Danger};
    case Attention::NoCourier:
        return {word, Icon::Alert, Tone::Danger};
    }
    return {};
}

int chipWidth(const Chip& chip, int height)
{
    const ChipMetrics metrics(height);
    return 2 * metrics.margin + metrics.icon + metrics.gap + qRound(textWidth(chip.text, metrics.font)) + 1;
}

void paintChip(QPainter& painter, const QRect& box, const Chip& chip)
{
    const ChipMetrics metrics(box.height());
    const auto placed = [&](const QRect& part) {
        return QStyle::visualRect(painter.layoutDirection(), box, part);
    };
    const auto ink = theme().ink(chip.tone);
    const QRect icon(box.x() + metrics.margin, box.y() + (box.height() - metrics.icon) / 2, metrics.icon,
                     metrics.icon);
    paintBox(painter, box, box.height() / 4.0, theme().wash(chip.tone));
    paintIcon(painter, chip.icon, placed(icon), ink);
    paintText(painter,
              placed(box.adjusted(metrics.margin + metrics.icon + metrics.gap, 0, -metrics.margin, 0)),
              chip.text, metrics.font, ink);
}

} // namespace tiffin::ui
