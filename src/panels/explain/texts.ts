import { clusters as en } from '../../messages/en/clusters';
import { addMessages } from '../../messages/translator';
import { clusters as zh } from '../../messages/zh/clusters';

// A first visit shows no cards or report, so their texts are loaded with them.
addMessages({ en, zh });
