#pragma once

#include "ui/map/symbols.h"

#include <QImage>
#include <QWidget>

namespace tiffin::ui::map {

/// What the markers mean, in as few rows as fit.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* map);

    void fitWidth(int most);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        Symbol symbol;
        QString meaning;
        QRect box;
    };

    void paintPicture();

    std::vector<Entry> m_entries;
    /// It lies over the map, so it is asked to paint in every frame.
    QImage m_picture;
};

} // namespace tiffin::ui::map
