#pragma once

#include "ui/widgets/theme.h"

#include <QLabel>

namespace tiffin::ui {

/// Plain text, whatever it looks like. One line is elided to fit, with the whole in a tooltip; with
/// `setWordWrap` it wraps instead.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextStyle style = TextStyle::Body, QWidget* parent = nullptr);

    /// None is the colour of ordinary text, and Neutral that of muted text.
    void setTone(std::optional<Tone> tone);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> m_tone;
};

Label* mutedLabel(const QString& text = {}, TextStyle style = TextStyle::Small, QWidget* parent = nullptr);

} // namespace tiffin::ui
