#pragma once

#include <QImage>
#include <QWidget>

namespace tiffin::ui {

/// Text as a QR code, black on white in either theme, since not every camera reads the reverse.
class QrView : public QWidget {
public:
    QrView();

    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// One pixel to a module, with the quiet zone.
    QImage m_modules;
};

} // namespace tiffin::ui
