#pragma once

#include <QWidget>

namespace tiffin::ui {

/// A line of keys and what they do. Those that do not fit are left out, from the end.
class KeyHints : public QWidget {
public:
    struct Hint {
        QString keys;
        QString effect;
    };

    explicit KeyHints(std::vector<Hint> hints, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Hint> m_hints;
};

} // namespace tiffin::ui
